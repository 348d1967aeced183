import { directionOf, tokenize, type Command } from '../parser/grammar.js';
import { isSameWord, matchNouns, nounsInScope } from '../parser/nouns.js';
import { withObject } from '../parser/resolve.js';
import {
  act,
  askBack,
  destination,
  refuse,
  type Handler,
  type Session,
} from '../parser/session.js';
import { isShivering } from '../rules/cold.js';
import { directions, distance, neighbour, squareOf } from '../rules/grid.js';
import {
  cellOfPerson,
  isWarm,
  peopleHere,
  placeAt,
  placeIdAt,
  type State,
} from '../rules/state.js';
import { newsFrom } from '../rules/talk.js';
import { noTime } from '../story/excuses.js';
import { journal } from '../story/journal.js';
import { knownCells } from '../story/map.js';
import { describeExits } from '../story/scene.js';
import { list, paragraphs, placeAndWay } from '../story/words.js';
import type { SnowQuestDirection, SnowQuestEvent, SnowQuestReply } from '../types.js';
import { clues } from '../world/clues.js';
import { weather } from '../world/happenings.js';
import { people, personIds } from '../world/people.js';
import { thingIds, things } from '../world/things.js';

const names = (phrase: readonly string[], text: string): boolean =>
  tokenize(text).some((word) => isSameWord(word, phrase.at(-1) ?? ''));

const knownPlace = (state: State, phrase: readonly string[]): number | undefined =>
  knownCells(state).find((cell) =>
    names(phrase, `${placeAt(state, cell).name} ${placeIdAt(state, cell)}`),
  );

/** The cell that some words name, by place, square, character or thing, if the player knows it. */
export function knownCell(state: State, phrase: readonly string[]): number | undefined {
  const square = state.setup.places.findIndex((_, cell) => names(phrase, squareOf(cell)));
  if (square >= 0) return square;
  const place = knownPlace(state, phrase);
  if (place !== undefined) return place;

  const isTold = (subject: string): boolean =>
    journal(state).some(
      ({ id, position, done }) =>
        position && !done && subject === (clues[id].thing ?? clues[id].person),
    );
  const sightings = [
    ...personIds.map((id) => [id, people[id].words, cellOfPerson(state, id)] as const),
    ...thingIds.map((id) => [id, things[id].words, state.things[id]] as const),
    ['monster', 'monster beast', state.setup.places.indexOf('lair')] as const,
  ];
  for (const [id, words, cell] of sightings) {
    if (typeof cell !== 'number' || !names(phrase, words)) continue;
    const wasSeen =
      id === 'monster'
        ? knownCells(state).includes(cell)
        : state.seen.includes(cell) && id !== 'bell';
    if (wasSeen || isTold(id)) return cell;
  }
  return undefined;
}

/** A step toward a cell, through shelter where there is a choice. */
function stepToward(state: State, target: number): SnowQuestDirection | undefined {
  const steps = directions.flatMap((direction) => {
    const cell = neighbour(state.cell, direction);
    const closer = cell !== undefined && distance(cell, target) < distance(state.cell, target);
    return closer ? [{ direction, warm: state.visited.includes(cell) && isWarm(state, cell) }] : [];
  });
  return (steps.find(({ warm }) => warm) ?? steps[0])?.direction;
}

/** Walks until it arrives, finds somewhere new, or gets dangerously cold. */
function travel(session: Session, target: number): SnowQuestReply {
  const passed: string[] = [];
  const news: string[] = [];
  const events: SnowQuestEvent[] = [];
  for (;;) {
    const before = session.state();
    const direction = stepToward(before, target);
    if (!direction) return { text: 'You are there already.' };
    const step = act(session, { verb: 'go', direction });
    const state = session.state();
    events.push(...(step.events ?? []));
    const isOver = step.problem ?? state.ending ?? state.cell === target;
    if (isOver || isShivering(state) || state.visited.length > before.visited.length) {
      if (!isOver) session.memory.journey = squareOf(target);
      const text = paragraphs(
        passed.length > 0 && `You go by way of ${list(passed)}.`,
        ...news,
        step.text,
        !isOver && `You pause on the way to ${placeAndWay(state, target)}.`,
      );
      return { ...step, text, ...(events.length > 0 && { events }) };
    }
    // Of a place already seen and only passed through, nothing is news but the weather.
    passed.push(`the ${placeAt(state).name}`);
    news.push(...Object.values(weather).filter((change) => step.text.includes(change)));
  }
}

function goTo(session: Session, command: Command): SnowQuestReply {
  const state = session.state();
  const cell = knownCell(state, command.object);
  if (cell !== undefined && cell !== state.cell) return travel(session, cell);
  if (state.fight) {
    if (command.rest.includes('from')) return act(session, { verb: 'flee' });
    if (/^(for|at)$/.test(command.rest[0] ?? '')) return act(session, { verb: 'attack' });
    return refuse(noTime(state));
  }
  if (cell === undefined && !matchNouns(nounsInScope(state), command.object).length) {
    return { text: `You do not know the way there. ${describeExits(state)}`, problem: 'not-here' };
  }
  return withObject(session, command, ({ key, name, description }) => {
    if (command.verb === 'enter') return enter(session, { ...command, object: [] });
    const isPlace = key === 'me' || knownPlace(state, command.object) === state.cell;
    return {
      text: isPlace
        ? `You are there already. ${describeExits(state)}`
        : `You go up to ${name}. ${description}`,
    };
  });
}

export const go: Handler = (session, command) => {
  const direction = command.rest.map(directionOf).find(Boolean);
  if (direction) return act(session, { verb: 'go', direction });
  if (command.object.length) return goTo(session, command);
  if (command.said === 'continue') {
    const state = session.state();
    const target = destination(session);
    if (target !== undefined) return travel(session, target);
    const person = peopleHere(state).find(
      (id) => state.met.includes(id) && newsFrom(state, id).length,
    );
    if (person) return act(session, { verb: 'talk', person });
  }
  if (session.state().fight && command.said === 'run') return act(session, { verb: 'flee' });
  return askBack(session, `Which way? ${describeExits(session.state())}`, 'go _');
};

export const back: Handler = (session, command) => {
  const state = session.state();
  if (command.object.length) return go(session, command);
  return state.cameFrom === state.cell
    ? refuse('You have not been anywhere else yet.')
    : travel(session, state.cameFrom);
};

export const enter: Handler = (session, command) => {
  if (command.object.length) return go(session, command);
  return {
    text: placeAt(session.state()).indoors
      ? 'You are inside already.'
      : 'There is no way in here. Where there is shelter, you go in on arriving.',
  };
};

export const leave: Handler = (session) =>
  session.state().fight
    ? act(session, { verb: 'flee' })
    : askBack(session, `Which way will you leave? ${describeExits(session.state())}`, 'go _');
