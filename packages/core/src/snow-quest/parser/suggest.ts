import { canUndo } from '../commands/meta.js';
import { isBlizzard, isShivering } from '../rules/cold.js';
import { moves } from '../rules/play.js';
import {
  did,
  isBellBuriedHere,
  isDark,
  isSwordFrozenHere,
  isWarm,
  placeAt,
  type State,
} from '../rules/state.js';
import { commandFor } from '../story/advice.js';
import { knownCells } from '../story/map.js';
import { capital } from '../story/words.js';
import type { SnowQuestAction, SnowQuestSuggestion } from '../types.js';
import { prepositions, tokenize, verbWords } from './grammar.js';
import { nounsInScope, sceneryNouns } from './nouns.js';
import { destination, type Session } from './session.js';

const MOST = 10;
const MOST_SIGHTS = 2;
const ORDER =
  'give sharpen light take talk dig fish chop climb attack dodge block eat flee wait'.split(' ');

/** Whether a legal action is worth a button. */
function isUseful(state: State, action: SnowQuestAction): boolean {
  if (!ORDER.includes(action.verb)) return false;
  switch (action.verb) {
    case 'light':
      return action.target === 'lantern' || isSwordFrozenHere(state) || isShivering(state);
    case 'dig':
      return isBellBuriedHere(state);
    case 'wait':
      return isWarm(state) && isBlizzard(state.setup.tuning, state.clock);
    case 'talk':
      return action.person !== 'fox' || !did(state, 'fox');
    default:
      return true;
  }
}

function commandsOnOffer(session: Session): string[] {
  const state = session.state();
  if (session.memory.confirm) return ['yes', 'no'];
  if (state.ending)
    return [...(canUndo(session) && !did(state, 'monster') ? ['undo'] : []), 'score', 'restart'];

  const actions = moves(state)
    .filter((action) => isUseful(state, action))
    .sort((a, b) => ORDER.indexOf(a.verb) - ORDER.indexOf(b.verb));
  const hint = session.aids.hint === false ? [] : ['hint'];
  if (state.fight)
    return [...actions.map(commandFor), ...(state.told.length ? ['journal'] : []), ...hint];

  const takes = actions.filter(({ verb }) => verb === 'take').length;
  const deeds = actions.map((action) => {
    if (action.verb === 'attack') return 'wake the Rimefang';
    return action.verb === 'take' && takes > 1 ? 'take all' : commandFor(action);
  });
  const sights = sceneryNouns(!isDark(state) && placeAt(state).scenery).map(({ key }) => key);
  // What the description does not name is found by looking closer.
  const named = tokenize(placeAt(state).first);
  const worthALook = [
    ...(isSwordFrozenHere(state) ? ['sword'] : []),
    ...sights.filter((key) => named.includes(key)),
  ]
    .filter((key) => !session.memory.examined?.split(' ').includes(`${state.cell}:${key}`))
    .slice(0, MOST_SIGHTS);
  return [
    ...new Set([
      ...deeds,
      ...(destination(session) === undefined ? [] : ['continue']),
      ...worthALook.map((key) => `examine ${key}`),
      'look',
      ...(state.told.length ? ['journal'] : []),
      'what now',
      ...hint,
    ]),
  ];
}

export function suggestions(session: Session): SnowQuestSuggestion[] {
  return commandsOnOffer(session)
    .slice(0, MOST)
    .map((command) => ({
      label: command === 'what now' ? 'What now?' : capital(command),
      command,
    }));
}

const everydayCommands =
  'north,east,south,west,look,examine,take,inventory,map,journal,help,talk to,ask,give,drop,eat,use,go to,score,save,restore,restart'.split(
    ',',
  );

export function complete(session: Session, text: string): string[] {
  const typed = text.toLowerCase().trimStart().replace(/\s+/g, ' ');
  if (!typed) return [];
  const state = session.state();
  const stem = typed.slice(0, typed.lastIndexOf(' ') + 1);
  const places = knownCells(state).map((cell) => state.setup.places[cell] ?? '');
  const nextWords = /^(go|walk) (to )?$/.test(stem)
    ? [...(stem.includes(' to ') ? [] : everydayCommands.slice(0, 4)), ...places]
    : [
        ...nounsInScope(state).map(({ key }) => key),
        'all',
        ...(stem === typed ? [] : prepositions),
      ];
  const whole = [
    ...commandsOnOffer(session).map((command) => command.toLowerCase()),
    ...everydayCommands,
    ...(stem
      ? nextWords.map((word) => stem + word)
      : verbWords.filter((word) => word.length > 2 && !word.includes('ward'))),
  ];
  return [...new Set(whole)]
    .filter((command) => command.startsWith(typed) && command !== typed)
    .slice(0, MOST);
}
