import { SET_UP_KEY } from '../site/first-paint.js';
import { recall } from '../site/storage.js';
import { isForPlayers, mendingsOf, readAddress } from './address.js';
import { findPlace, type Place } from './places.js';
import { dealtValues, fieldsOf, findProblem, gameValues, initialValues } from './settings.js';
import type { PlaygroundSpec, Values } from './spec.js';

/** What a playground shows. */
export interface SetUp {
  values: Values;
  /** Absent on the server, which has neither an address nor storage. */
  place?: Place;
  /** What was wrong with the address, until the first change. */
  problem?: string;
  /** What could be read of that address, if it was a link for players. */
  brokenLink?: Values;
  /** Whether the reader has played this run. */
  isPlayed?: boolean;
  /** Whether the reader has played or changed anything. */
  isTouched?: boolean;
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}

function placeOf<Props>(spec: PlaygroundSpec<Props>, values: Values): Place {
  return findPlace(spec.id, gameValues(spec, values), dealtValues(spec, values));
}

function matches(values: Values, wanted: Values): boolean {
  return Object.entries(wanted).every(([name, value]) => values[name] === value);
}

/** The set-up that the address asks for. A bare address asks for the one last used here. */
export function openSetUp<Props>(spec: PlaygroundSpec<Props>): SetUp {
  const fields = fieldsOf(spec);
  // A seed is always chosen, so that any link gives a friend the same game.
  const defaults = { ...initialValues(fields), seed: randomSeed() };
  const asked = readAddress(fields);
  const isBare = !Object.keys(asked).length;
  const last = new URLSearchParams(isBare ? recall(SET_UP_KEY + location.pathname) : '');
  const readings = [asked, ...(isBare ? [] : mendingsOf(asked, spec.list?.name))].map((reading) => {
    const given = { ...defaults, ...Object.fromEntries(last), ...reading };
    return { ...given, seed: given.seed || defaults.seed };
  });
  const sound = readings.find((reading) => !findProblem(spec, reading));
  const [wanted = defaults] = readings;
  const problem = sound ? undefined : findProblem(spec, wanted);
  const values = sound ?? defaults;
  const isReset = asked.seed === '';
  return {
    values,
    place: placeOf(spec, values),
    problem: isBare ? undefined : problem,
    brokenLink: problem && isForPlayers(asked) ? wanted : undefined,
    isTouched: isReset,
  };
}

/** The set-up after a change of the controls. The run goes on, unless the change deals anew. */
export function changeSetUp<Props>(
  spec: PlaygroundSpec<Props>,
  { values: before, place, isPlayed }: SetUp,
  changes: Values,
): SetUp {
  const values = { ...before, ...changes };
  const top = spec.list?.top ?? {};
  const isSameGame = matches(before, gameValues(spec, values));
  // A session carries its results over an edit of its list, or else begins where it was opened.
  const isEdit = matches(before, dealtValues(spec, values)) && matches(place?.opened ?? {}, top);
  if (isSameGame || isEdit) return { values, place, isPlayed, isTouched: true };
  const fromTop = { ...before, ...top, ...changes };
  return { values: fromTop, place: placeOf(spec, fromTop), isTouched: true };
}

/** The set-up once a run has said what is on screen. It is the same object if that is no news. */
export function followGame(setUp: SetUp, place: Place, shown: Values, isPlay: boolean): SetUp {
  const isNews = !matches(setUp.values, shown) || (isPlay && !setUp.isPlayed);
  // The game on screen may lag behind a slider, and must not drag it back.
  if (place !== setUp.place || !isNews) return setUp;
  return { values: { ...setUp.values, ...shown }, place, isPlayed: true, isTouched: true };
}
