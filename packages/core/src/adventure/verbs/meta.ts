import { describePlace, scenePicture, titlePicture } from '../prose/scene.js';
import { condition, epilogue, tally } from '../prose/standing.js';
import { list, paragraphs, sentences } from '../prose/words.js';
import { hasWon } from '../rules/state.js';
import {
  forget,
  illustrated,
  offering,
  refuse,
  say,
  tell,
  type Context,
  type Reply,
} from './context.js';
import { surroundings } from './looking.js';
import { notice } from './notices.js';
import { sayIn, type ReplyKey } from './replies.js';
import type { Handler, Verb } from './verb.js';

const lastWords = {
  undo: 'canUndo',
  restore: 'canRestore',
  score: 'canScore',
  restart: 'canRestart',
} as const;

/** The commands that are worth offering once the story is over. */
export function endChoices({ state, aids, match }: Context): (keyof typeof lastWords)[] {
  const lost = !hasWon(state);
  return (
    [
      lost && aids.undo !== false && match.canUndo && 'undo',
      lost && aids.restore === true && 'restore',
      'score',
      aids.restart !== false && 'restart',
    ] as const
  ).filter((choice) => choice !== false);
}

export function lastChoices(context: Context): string {
  const choices = endChoices(context).map((choice) =>
    sayIn(context.state.world, lastWords[choice]),
  );
  return say(context, 'lastChoices', { choices: list(choices, 'or') });
}

export function intro(context: Context): Reply {
  const { state } = context;
  if (state.ending)
    return illustrated(paragraphs(epilogue(state), lastChoices(context)), scenePicture(state));
  if (state.turns) {
    const here = surroundings(state);
    return {
      ...here,
      text: paragraphs(
        sentences(say(context, 'resumed', { tally: tally(state) }), condition(state)),
        here.text,
      ),
    };
  }
  return illustrated(
    paragraphs(state.world.story.opening, describePlace(state, true), say(context, 'firstAdvice')),
    titlePicture(state),
  );
}

/** The one offer that is asked as a plain "yes or no". */
export const RESTART = 'restart';

const restart: Handler = (context) => {
  if (context.aids.restart === false) return refuse(say(context, 'restartOff'));
  if (context.state.turns && context.memory.confirm !== RESTART)
    return offering(tell(context, 'askRestart'), [RESTART]);
  context.match.restart();
  context.memory = {};
  return intro(context);
};

const rewind =
  (way: 'undo' | 'redo', news: ReplyKey): Handler =>
  (context) => {
    if (context.aids.undo === false) return refuse(say(context, 'undoOff'));
    if (!context.match[way]()) return refuse(say(context, 'nothingTo', { verb: way }));
    forget(context);
    const { state } = context;
    const where = epilogue(state) || describePlace(state, false);
    return illustrated(
      paragraphs(sentences(say(context, news), condition(state)), where),
      scenePicture(state),
    );
  };

const weighty = { acts: true, isRisky: true, isMeta: true } as const;

const GAME = '(game|progress|position|place)';

export const metaVerbs: readonly Verb[] = [
  {
    ...weighty,
    name: 'undo',
    lines: ['(undo|rewind) (it|that|move|turn)?', 'take (that back|back (that|move)|move back)'],
    alone: rewind('undo', 'undone'),
  },
  { ...weighty, name: 'redo', lines: ['redo (it|that|move)?'], alone: rewind('redo', 'redone') },
  {
    ...notice('save', 'saving', [`save ${GAME}? (for later)?`], { request: 'save', story: '' }),
    ...weighty,
  },
  {
    ...notice(
      'restore',
      'restoring',
      [`(restore|load|reload) from? (saved? ${GAME}|save)?`, 'go back to (save|saved game)'],
      { request: 'restore', story: '' },
    ),
    ...weighty,
  },
  {
    name: RESTART,
    lines: [
      '(restart|reset) game?',
      '(start|begin|play) game? (over|again|afresh|from (beginning|start|scratch))',
      '(start|begin|play)? (new|another|fresh) (game|adventure)',
    ],
    isMeta: true,
    alone: restart,
  },
];
