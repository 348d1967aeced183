import { positionOf, squareOf } from '../rules/grid.js';
import { did, placeAt, type State } from '../rules/state.js';
import type { SnowQuestThing } from '../types.js';
import { changedThings, monster, things, type Thing } from '../world/index.js';

type Part = string | false | null | undefined;

export const sentences = (...parts: Part[]): string => parts.filter(Boolean).join(' ');
export const lines = (...parts: Part[]): string => parts.filter(Boolean).join('\n');
export const paragraphs = (...parts: Part[]): string => parts.filter(Boolean).join('\n\n');

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function list(items: readonly string[], joint = 'and'): string {
  const last = items.slice(-1).join('');
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${last}` : last;
}

/** A thing as it is now. */
export function thingNow(state: State, id: SnowQuestThing): Thing {
  if (id === 'sword' && did(state, 'edge')) return { ...things.sword, ...changedThings.sword };
  if (id === 'lantern' && state.lanternLit) return { ...things.lantern, ...changedThings.lantern };
  return things[id];
}

export const theThing = (state: State, id: SnowQuestThing): string =>
  `the ${thingNow(state, id).name}`;

export const theMonster = `the ${monster.name}`;

/** A place and its square, such as "the Frozen Lake (C2)". */
export const placeName = (state: State, cell: number): string =>
  `the ${placeAt(state, cell).name} (${squareOf(cell)})`;

/** The way to a cell, such as "2 north and 1 east". */
export function bearing(state: State, cell: number): string {
  const from = positionOf(state.cell);
  const to = positionOf(cell);
  const leg = (steps: number, less: string, more: string): string[] =>
    steps ? [`${Math.abs(steps)} ${steps < 0 ? less : more}`] : [];
  const legs = [...leg(to.y - from.y, 'north', 'south'), ...leg(to.x - from.x, 'west', 'east')];
  return list(legs) || 'here';
}

/** A place and the way to it, such as "the Frozen Lake (C2, 1 north)". */
export const placeAndWay = (state: State, cell: number): string =>
  `the ${placeAt(state, cell).name} (${squareOf(cell)}, ${bearing(state, cell)})`;
