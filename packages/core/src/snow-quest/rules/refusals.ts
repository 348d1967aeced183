import type {
  SnowQuestAction,
  SnowQuestPerson,
  SnowQuestRefusal,
  SnowQuestThing,
} from '../types.js';
import { clues } from '../world/clues.js';
import { neighbour } from './grid.js';
import {
  cellOfPerson,
  did,
  has,
  isDark,
  isFood,
  isInSight,
  isSwordFrozenHere,
  isWarm,
  MAX_HEALTH,
  placeAt,
  placeIdAt,
  type State,
} from './state.js';
import { canTell, newsFrom } from './talk.js';

type Refusal = SnowQuestRefusal | undefined;

const fightingVerbs = ['attack', 'block', 'dodge', 'flee', 'go', 'eat', 'wait'];

/** The things that an action cannot be done without. */
export function toolsFor(state: State, action: SnowQuestAction): SnowQuestThing[] {
  switch (action.verb) {
    case 'light':
      if (action.target === 'fire') return ['firewood', 'tinderbox'];
      return placeAt(state).flame ? ['lantern'] : ['lantern', 'tinderbox'];
    case 'chop':
      return ['axe'];
    case 'fish':
      return ['axe', 'line'];
    case 'dig':
      return ['shovel'];
    case 'sharpen':
      return ['sword', 'whetstone'];
    case 'climb':
      return ['rope'];
    default:
      return [];
  }
}

/** Nobody takes what they have no use for, so a needed thing cannot be given away. */
export function wants(state: State, person: SnowQuestPerson, thing: SnowQuestThing): boolean {
  if (person === 'fox') return isFood(thing) && !did(state, 'fox');
  if (person === 'trapper') return thing === 'fish' && !did(state, 'coat');
  return (person === 'hermit' && thing === 'letter') || (person === 'tinker' && thing === 'bell');
}

const unless = (allowed: unknown, reason: SnowQuestRefusal): Refusal =>
  allowed ? undefined : reason;

function obstacleTo(state: State, action: SnowQuestAction): Refusal {
  const present = (person: SnowQuestPerson): Refusal =>
    unless(cellOfPerson(state, person) === state.cell, 'not-here');
  const holding = (thing: SnowQuestThing): Refusal => unless(has(state, thing), 'not-carried');
  const at = (isRightPlace: unknown, isDone = false): Refusal =>
    unless(isRightPlace, 'wrong-place') ?? unless(!isDone, 'already-done');
  const here = placeIdAt(state);

  switch (action.verb) {
    case 'go':
      return unless(neighbour(state.cell, action.direction) !== undefined, 'blocked');
    case 'take':
      return (
        unless(!has(state, action.thing), 'already-done') ??
        unless(isInSight(state, action.thing), 'not-here') ??
        unless(action.thing !== 'sword' || !isSwordFrozenHere(state), 'frozen')
      );
    case 'drop':
      // A tinderbox put down in a dark place might never be seen again.
      return holding(action.thing) ?? unless(!isDark(state), 'dark');
    case 'eat':
      return (
        unless(isFood(action.thing), 'not-food') ??
        holding(action.thing) ??
        unless(state.health < MAX_HEALTH, 'not-hungry')
      );
    case 'give':
      return (
        present(action.person) ??
        holding(action.thing) ??
        unless(wants(state, action.person, action.thing), 'unwanted')
      );
    case 'talk': {
      const isNew = !state.met.includes(action.person) || newsFrom(state, action.person).length;
      return present(action.person) ?? unless(isNew, 'nothing-new');
    }
    case 'ask':
      return present(clues[action.clue].by) ?? unless(canTell(state, action.clue), 'nothing-new');
    case 'light':
      return action.target === 'lantern'
        ? unless(!state.lanternLit, 'already-done')
        : (unless(!state.fires.includes(state.cell), 'already-done') ?? at(!isWarm(state)));
    case 'chop':
      return at(placeAt(state).wooded, has(state, 'firewood'));
    case 'fish':
      return at(here === 'lake', has(state, 'fish'));
    case 'dig':
      return at(!placeAt(state).indoors && here !== 'lake');
    case 'sharpen':
      return unless(!did(state, 'edge'), 'already-done');
    case 'climb':
      return at(here === 'tower', did(state, 'tower'));
    case 'attack':
      return unless(here === 'lair', 'not-here');
    case 'wait':
      return undefined;
    default:
      return unless(state.fight, 'not-fighting');
  }
}

/** Why an action cannot be done, or `undefined` if it can. */
export function refusalOf(state: State, action: SnowQuestAction): Refusal {
  if (state.fight && !fightingVerbs.includes(action.verb)) return 'fighting';
  const equipped = toolsFor(state, action).every((tool) => has(state, tool));
  return obstacleTo(state, action) ?? unless(equipped, 'missing-tool');
}
