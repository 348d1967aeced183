import { commandFor } from '../actions/rules.js';
import { wordsOf } from '../parser/tokens.js';
import { knownCells } from '../prose/map.js';
import { capital, placeNow, typed } from '../prose/words.js';
import { isDark, placeAt, stuckHere } from '../rules/state.js';
import { directions } from '../story/grid.js';
import { chances } from '../verbs/chances.js';
import type { Context } from '../verbs/context.js';
import { wasExamined } from '../verbs/looking.js';
import { endChoices, RESTART } from '../verbs/meta.js';
import { nounsHere } from '../verbs/scope.js';
import type { AdventureSuggestion } from '../verbs/types.js';

const MOST = 10;
const MOST_SIGHTS = 2;

function commandsHere(context: Context): string[] {
  const { state, memory, aids } = context;
  if (state.ending) return endChoices(context);
  const { world } = state;
  const actions = chances(state);
  const journal = state.told.length ? ['journal'] : [];
  const hint = aids.hint === false ? [] : ['hint'];
  if (state.fight)
    return [...actions.map((action) => commandFor(world, action)), ...journal, ...hint];

  const takes = actions.filter(({ verb }) => verb === 'take').length;
  const deeds = actions.map((action) => {
    if (action.verb === 'attack') return `wake the ${world.story.monster?.name}`;
    return action.verb === 'take' && takes > 1 ? 'take all' : commandFor(world, action);
  });
  const { first, scenery = [] } = placeNow(state);
  // What the description does not name is found by looking closer.
  const named = isDark(state) ? [] : wordsOf(first);
  const sights = scenery.flatMap(({ words: [key = ''] }) =>
    wordsOf(key).every((word) => named.includes(word)) ? key : [],
  );
  const worthALook = [...stuckHere(state).map(({ id }) => typed(id)), ...sights].filter(
    (key) => !wasExamined(context, key),
  );
  return [
    ...deeds,
    ...(memory.journey ? ['continue'] : []),
    ...worthALook.slice(0, MOST_SIGHTS).map((key) => `examine ${key}`),
    'look',
    ...journal,
    'what now',
    ...hint,
  ];
}

function commandsOnOffer(context: Context): string[] {
  const { confirm } = context.memory;
  return confirm === RESTART
    ? ['yes', 'no']
    : [...new Set([...(confirm?.split('\n') ?? []), ...commandsHere(context)])];
}

export const suggestions = (context: Context): AdventureSuggestion[] =>
  commandsOnOffer(context)
    .slice(0, MOST)
    .map((command) => ({
      label: command === 'what now' ? 'What now?' : capital(command),
      command,
    }));

// prettier-ignore
const EVERYDAY = [
  ...directions, 'look', 'examine', 'take', 'inventory', 'map', 'journal', 'help', 'talk to', 'ask', 'give', 'drop', 'eat', 'use',
  'go to', 'score', 'save', 'restore', 'restart', 'undo', 'hint', 'health', 'wait', 'search', 'listen', 'read', 'exits', 'again',
];
const JOINING = ['all', 'to', 'with', 'on', 'about', 'at', 'from', 'except'];

export function complete(context: Context, text: string): string[] {
  const start = text.toLowerCase().trimStart().replace(/\s+/g, ' ');
  if (!start) return [];
  const { state } = context;
  const stem = start.slice(0, start.lastIndexOf(' ') + 1);
  const places = knownCells(state).map((cell) => typed(placeAt(state, cell).id));
  const nextWords = /^(go|walk) (to )?$/.test(stem)
    ? [...(stem.includes(' to ') ? [] : directions), ...places]
    : [...nounsHere(state).map(({ key }) => key), ...(stem === start ? ['all'] : JOINING)];
  const whole = [
    ...commandsOnOffer(context).map((command) => command.toLowerCase()),
    ...EVERYDAY,
    ...(stem ? nextWords.map((word) => stem + word) : []),
  ];
  return [...new Set(whole)]
    .filter((command) => command.startsWith(start) && command !== start)
    .slice(0, MOST);
}
