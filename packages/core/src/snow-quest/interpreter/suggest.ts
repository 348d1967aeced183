import { moves } from '../actions/play.js';
import { commandFor } from '../actions/rules.js';
import { prepositions, tokenize, wordSet } from '../parser/words.js';
import { isShivering, isStormbound } from '../rules/cold.js';
import { directions } from '../rules/grid.js';
import {
  buriedHere,
  companionOf,
  frozenHere,
  isDark,
  placeAt,
  placeIdAt,
  type State,
} from '../rules/state.js';
import { knownCells } from '../story/map.js';
import { capital, theMonster } from '../story/words.js';
import type { SnowQuestAction, SnowQuestSuggestion } from '../types.js';
import { wasExamined } from '../verbs/looking.js';
import { endChoices } from '../verbs/meta.js';
import type { Context } from '../commands/context.js';
import { lexicon } from './lexicon.js';
import { nounsInScope, sceneryNouns } from '../commands/nouns.js';

const MOST = 10;
const MOST_SIGHTS = 2;
const ORDER = wordSet(
  'give sharpen light take talk dig fish chop climb attack dodge block eat flee wait',
);

/** Whether a legal action is worth a button. */
export function isUseful(state: State, action: SnowQuestAction): unknown {
  switch (action.verb) {
    case 'light':
      return action.target === 'lantern' || frozenHere(state) || isShivering(state);
    case 'dig':
      return buriedHere(state);
    case 'wait':
      return isStormbound(state);
    case 'talk':
      return action.person !== companionOf(state);
    default:
      return ORDER.includes(action.verb);
  }
}

function commandsOnOffer(context: Context): string[] {
  const { state, memory, aids } = context;
  if (memory.confirm) return ['yes', 'no'];
  if (state.ending) return endChoices(context);

  const actions = moves(state)
    .filter((action) => isUseful(state, action))
    .sort((a, b) => ORDER.indexOf(a.verb) - ORDER.indexOf(b.verb));
  const journal = state.told.length ? ['journal'] : [];
  const hint = aids.hint === false ? [] : ['hint'];
  if (state.fight) return [...actions.map(commandFor), ...journal, ...hint];

  const takes = actions.filter(({ verb }) => verb === 'take').length;
  const deeds = actions.map((action) => {
    if (action.verb === 'attack') return `wake ${theMonster}`;
    return action.verb === 'take' && takes > 1 ? 'take all' : commandFor(action);
  });
  const sights = sceneryNouns(!isDark(state) && placeAt(state).scenery).map(({ key }) => key);
  // What the description does not name is found by looking closer.
  const named = tokenize(placeAt(state).first);
  const worthALook = [frozenHere(state), ...sights.filter((key) => named.includes(key))]
    .filter((key) => key && !wasExamined(context, key))
    .slice(0, MOST_SIGHTS);
  return [
    ...new Set(deeds),
    ...(memory.journey ? ['continue'] : []),
    ...worthALook.map((key) => `examine ${key}`),
    'look',
    ...journal,
    'what now',
    ...hint,
  ];
}

export function suggestions(context: Context): SnowQuestSuggestion[] {
  return commandsOnOffer(context)
    .slice(0, MOST)
    .map((command) => ({
      label: command === 'what now' ? 'What now?' : capital(command),
      command,
    }));
}

const everydayCommands = [
  ...directions,
  ...'look,examine,take,inventory,map,journal,help,talk to,ask,give,drop,eat,use,go to,score,save,restore,restart'.split(
    ',',
  ),
];

export function complete(context: Context, text: string): string[] {
  const typed = text.toLowerCase().trimStart().replace(/\s+/g, ' ');
  if (!typed) return [];
  const { state } = context;
  const stem = typed.slice(0, typed.lastIndexOf(' ') + 1);
  const places = knownCells(state).map((cell) => placeIdAt(state, cell));
  const nextWords = /^(go|walk) (to )?$/.test(stem)
    ? [...(stem.includes(' to ') ? [] : directions), ...places]
    : [
        ...nounsInScope(state).map(({ key }) => key),
        'all',
        ...(stem === typed ? [] : prepositions),
      ];
  const whole = [
    ...commandsOnOffer(context).map((command) => command.toLowerCase()),
    ...everydayCommands,
    ...(stem
      ? nextWords.map((word) => stem + word)
      : lexicon.verbWords.filter((word) => word.length > 2 && !word.includes('ward'))),
  ];
  return [...new Set(whole)]
    .filter((command) => command.startsWith(typed) && command !== typed)
    .slice(0, MOST);
}
