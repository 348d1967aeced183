import { directionOf, tokenize, type Command } from '../parser/grammar.js';
import { isSameWord, matchNouns, nounsInScope } from '../parser/nouns.js';
import { withObject } from '../parser/resolve.js';
import { act, askBack, join, refuse, type Handler, type Session } from '../parser/session.js';
import { isShivering } from '../rules/cold.js';
import { directions, distance, neighbour, squareOf } from '../rules/grid.js';
import { cellOfPerson, isWarm, placeAt, placeIdAt, type State } from '../rules/state.js';
import { guidance } from '../story/advice.js';
import { journal } from '../story/journal.js';
import { knownCells } from '../story/map.js';
import { describeExits, wayToWarmth } from '../story/scene.js';
import { capital, placeAndWay, placeName, sentences } from '../story/words.js';
import type { SnowQuestDirection, SnowQuestReply } from '../types.js';
import { clues } from '../world/clues.js';
import { people, personIds } from '../world/people.js';
import { thingIds, things } from '../world/things.js';

/** The cell that some words name, by place, square, character or thing, if the player knows it. */
function knownCell(state: State, phrase: readonly string[]): number | undefined {
  const head = phrase.at(-1) ?? '';
  const names = (text: string): boolean => tokenize(text).some((word) => isSameWord(word, head));
  const square = state.setup.places.findIndex((_, cell) => names(squareOf(cell)));
  if (square >= 0) return square;
  const place = knownCells(state).find((cell) =>
    names(`${placeAt(state, cell).name} ${placeIdAt(state, cell)}`),
  );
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
    if (typeof cell !== 'number' || !names(words)) continue;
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
  let reply: SnowQuestReply = { text: '' };
  for (;;) {
    const before = session.state();
    const direction = stepToward(before, target);
    if (!direction) return reply.text ? reply : { text: 'You are there already.' };
    reply = join(reply, act(session, { verb: 'go', direction }));
    const state = session.state();
    if (reply.problem || state.ending || state.cell === target) return reply;
    if (isShivering(state) || state.visited.length > before.visited.length) {
      return join(reply, { text: `You pause on the way to ${placeName(state, target)}.` });
    }
  }
}

function goTo(session: Session, command: Command): SnowQuestReply {
  const state = session.state();
  const cell = knownCell(state, command.object);
  if (cell !== undefined && cell !== state.cell) return travel(session, cell);
  if (cell === undefined && !matchNouns(nounsInScope(state), command.object).length) {
    return { text: `You do not know the way there. ${describeExits(state)}`, problem: 'not-here' };
  }
  return withObject(session, command, ({ name }) => ({
    text: placeAt(state).indoors
      ? 'You are inside already, and out of the cold.'
      : `You are as close to ${name} as you can get. To move on, go north, east, south or west.`,
  }));
}

export const go: Handler = (session, command) => {
  const direction = command.rest.map(directionOf).find(Boolean);
  if (direction) return act(session, { verb: 'go', direction });
  if (command.object.length) return goTo(session, command);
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

export const find: Handler = (session, { said, object }) => {
  const state = session.state();
  if (!object.length && said !== 'where')
    return askBack(session, 'What do you want to find?', 'find _');
  if (!object.length)
    return { text: sentences(`You are at ${placeName(state, state.cell)}.`, describeExits(state)) };
  if (object.some((word) => /^(warmth|shelter)$/.test(word))) {
    return { text: isWarm(state) ? 'It is warm right here.' : wayToWarmth(state) };
  }
  const [noun] = matchNouns(nounsInScope(state), object);
  if (noun) {
    if (!(noun.thing ?? noun.person ?? noun.monster)) return { text: noun.description };
    const where =
      noun.thing && state.things[noun.thing] === 'carried' ? 'in your backpack' : 'right here';
    return { text: `${capital(noun.name)}: ${where}.` };
  }
  const cell = knownCell(state, object);
  return {
    text:
      cell === undefined
        ? `You do not know yet. ${guidance(state)}`
        : `Make for ${placeAndWay(state, cell)}.`,
  };
};
