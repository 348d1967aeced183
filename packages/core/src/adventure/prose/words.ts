import { did, placeAt, type State } from '../rules/state.js';
import type { Place, Thing } from '../story/world.js';
import { pathTo } from '../rules/path.js';

type Part = string | false | null | undefined;

export const sentences = (...parts: Part[]): string => parts.filter(Boolean).join(' ');
export const lines = (...parts: Part[]): string => parts.filter(Boolean).join('\n');
export const paragraphs = (...parts: Part[]): string => parts.filter(Boolean).join('\n\n');

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function list(items: readonly string[], joint = 'and'): string {
  const last = items.slice(-1).join('');
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${last}` : last;
}

/** An id as a player would type it. */
export const typed = (id: string): string => id.replaceAll('-', ' ');

/** A thing as it is now. */
export const thingNow = (state: State, thing: Thing): Thing =>
  did(state, thing.changed?.after) ? { ...thing, ...thing.changed } : thing;

/** A place as it is now. */
export function placeNow(state: State, cell = state.cell): Place {
  const place = placeAt(state, cell);
  const { changed, scenery = [] } = place;
  if (!changed || !did(state, changed.after)) return place;
  const { first, again = first } = changed;
  return { ...place, ...changed, again, scenery: [...(changed.scenery ?? []), ...scenery] };
}

export const theThing = (state: State, thing: Thing): string =>
  `the ${thingNow(state, thing).name}`;

export function aThing({ name, needed }: Thing): string {
  const isPlural = /[^su]s$/.test(name) && !name.includes(' of ');
  return needed ?? `${isPlural ? 'some' : /^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}

/** A place and its square, such as "the Great Hall (C2)". */
export const placeName = (state: State, cell: number): string =>
  `the ${placeAt(state, cell).name} (${state.world.grid.squareOf(cell)})`;

/** The way to a cell, leg by leg, such as "2 north and 1 east". */
export function bearing(state: State, cell: number): string {
  const legs: { direction: string; steps: number }[] = [];
  for (const direction of pathTo(state, cell) ?? pathTo(state, cell, () => true) ?? []) {
    const leg = legs.at(-1);
    if (leg?.direction === direction) leg.steps++;
    else legs.push({ direction, steps: 1 });
  }
  return list(legs.map(({ direction, steps }) => `${steps} ${direction}`)) || 'here';
}

/** A place and the way to it, such as "the Great Hall (C2, 1 north)". */
export const placeAndWay = (state: State, cell: number): string =>
  `the ${placeAt(state, cell).name} (${state.world.grid.squareOf(cell)}, ${bearing(state, cell)})`;
