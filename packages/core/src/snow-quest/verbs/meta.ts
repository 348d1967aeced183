import {
  forget,
  illustrated,
  refuse,
  vague,
  type Context,
  type Reply,
} from '../commands/context.js';
import type { Handler, Verb } from '../commands/verb.js';
import { hasAny } from '../parser/words.js';
import { hasWon } from '../rules/state.js';
import { describePlace, scenePicture } from '../story/scene.js';
import { condition, epilogue, tally } from '../story/standing.js';
import { list, paragraphs, sentences } from '../story/words.js';
import { opening, picture } from '../world/index.js';
import { surroundings } from './looking.js';

/** The commands that are worth offering once the story is over. */
export function endChoices({ state, aids, match }: Context): string[] {
  const lost = !hasWon(state);
  return [
    lost && aids.undo !== false && match.canUndo && 'undo',
    lost && aids.restore === true && 'restore',
    'score',
    aids.restart !== false && 'restart',
  ].filter((choice) => choice !== false);
}

const offers: Readonly<Record<string, string>> = {
  undo: '"undo" your last move',
  restore: '"restore" your saved game',
  score: 'check your "score"',
  restart: '"restart"',
};

export const lastChoices = (context: Context): string =>
  `You can ${list(
    endChoices(context).flatMap((choice) => offers[choice] ?? []),
    'or',
  )}.`;

export function intro(context: Context): Reply {
  const { state } = context;
  if (state.ending)
    return illustrated(paragraphs(epilogue(state), lastChoices(context)), scenePicture(state));
  if (state.turns) {
    const here = surroundings(state);
    const standing = `You pick up where you left off, with ${tally(state)}. ${condition(state)}`;
    return { ...here, text: paragraphs(standing, here.text) };
  }
  const advice = 'Say what you want to do: try "take all", "north" or "help".';
  return illustrated(paragraphs(opening, describePlace(state, true), advice), picture('title'));
}

export function startOver(context: Context): Reply {
  if (context.aids.restart === false) return refuse('Restarting is turned off in this game.');
  context.match.restart();
  context.memory = {};
  return intro(context);
}

const restart: Handler = (context) => {
  if (!context.state.turns || context.aids.restart === false) return startOver(context);
  context.memory.confirm = 'restart';
  return { text: 'Start this valley again from the beginning, and lose your progress? Yes or no.' };
};

const rewind =
  (way: 'undo' | 'redo', news: string): Handler =>
  (context) => {
    if (context.aids.undo === false) return refuse('Undo is turned off in this game.');
    if (!context.match[way]()) return refuse(`There is nothing to ${way}.`);
    forget(context);
    const { state } = context;
    const where = epilogue(state) || describePlace(state, false);
    return illustrated(paragraphs(sentences(news, condition(state)), where), scenePicture(state));
  };

/** The story cannot tell whether there is music to be had, so it only passes the wish on. */
const music: Handler = (_, { rest }) => {
  const aside = 'Where there is music, it has a switch and a volume of its own.';
  if (hasAny(rest, 'off stop mute no kill silence disable pause'))
    return { text: `You ask for quiet. ${aside}`, music: 'off' };
  return hasAny(rest, 'on play start unmute enable')
    ? { text: `You ask for music. ${aside}`, music: 'on' }
    : { text: aside };
};

const weighty = { isMeta: true, isWeighty: true } as const;

export const metaVerbs: readonly Verb[] = [
  {
    phrases: 'undo,take back,rewind',
    ...weighty,
    alone: rewind('undo', 'You take back your last move.'),
  },
  { phrases: 'redo', ...weighty, alone: rewind('redo', 'You make that move after all.') },
  {
    phrases: 'save',
    ...weighty,
    alone: () => ({ text: 'Saving your game.', request: 'save', story: '' }),
  },
  {
    phrases: 'restore,load,reload',
    ...weighty,
    alone: () => ({ text: 'Looking for your saved game.', request: 'restore', story: '' }),
  },
  { phrases: 'restart,reset,play again', isMeta: true, alone: restart },
  { phrases: 'music', isMeta: true, isFree: true, alone: music },
  // This is reached only when there is nothing to repeat.
  {
    phrases: 'again,g,repeat,try again,do it again,do that again',
    isWeighty: true,
    alone: () => vague(refuse('There is nothing to repeat yet.')),
  },
];
