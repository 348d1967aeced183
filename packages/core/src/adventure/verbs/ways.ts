/** What the verbs of walking do. */
import { describeExits, wayToWarmth } from '../prose/scene.js';
import { noTime } from '../prose/standing.js';
import { sentences } from '../prose/words.js';
import { isCompanion, isWarm, peopleHere, placeAt, withinReach } from '../rules/state.js';
import { newsFrom } from '../rules/talk.js';
import { directions } from '../story/grid.js';
import { act, askBack, offering, refuse, say, tell, type Context, type Reply } from './context.js';
import { goTo, travel, walk } from './journeys.js';
import { chat } from './listeners.js';
import { nounsOf } from './nouns.js';
import { nounsHere, sightOf } from './scope.js';
import type { Handler } from './verb.js';
import { knownCell, recentSquares } from './whereabouts.js';

const withExits = ({ state }: Context, text: string): string =>
  sentences(text, describeExits(state));

export const askWay = (context: Context, key: 'whichWay' | 'whichWayOut'): Reply =>
  askBack(withExits(context, say(context, key)), 'go _');

/** Whether the place is any protection. */
export function shelterHere(context: Context): Reply {
  const { state } = context;
  if (placeAt(state).indoors) return tell(context, 'insideAlready');
  if (isWarm(state)) return tell(context, 'noWayInSafe');
  return { text: sentences(say(context, 'noWayIn'), wayToWarmth(state)) };
}

const cellNamed = ({ state }: Context, square = ''): number | undefined =>
  nounsOf(state.world).find(({ key }) => key === square.toLowerCase())?.cell;

/** In "north to the cabin" the walk is what was asked for, and the rest of the way is offered. */
export const go: Handler = (context, { route, named }) => {
  const goal = knownCell(context, named);
  const reply = walk(context, route);
  const isShort =
    goal !== undefined && goal !== context.state.cell && !reply.problem && !context.memory.journey;
  if (isShort) context.memory.journey = context.state.world.grid.squareOf(goal);
  return isShort ? offering(reply, [goTo(context.state, goal)]) : reply;
};

export const approach: Handler = (context, { named, heard, phrases }) => {
  const { state } = context;
  const cell = knownCell(context, named);
  const near = nounsHere(state).find((noun) => named.includes(noun));
  const isFar =
    cell !== undefined && cell !== state.cell && (!near || named.some(({ place }) => place));
  if (isFar) return travel(context, cell);
  if (state.fight) return refuse(noTime(state));
  if (!near && cell === undefined)
    return { text: withExits(context, say(context, 'unknownWay')), problem: 'not-here' };
  if (heard.some((word) => ['in', 'into', 'inside', 'enter', 'aboard', 'board'].includes(word)))
    return shelterHere(context);
  if (!near || named.some(({ place }) => place))
    return { text: withExits(context, say(context, 'thereAlready')) };
  const { name: it, description } = sightOf(state, near, phrases[0]?.words.at(-1));
  return { text: sentences(say(context, 'goUpTo', { it }), description) };
};

/** Goes on with a journey, or a conversation, or in the direction of the last step. */
export const goOn: Handler = (context, { heard }) => {
  const { state, memory } = context;
  const target = cellNamed(context, memory.journey);
  if (state.fight) return refuse(noTime(state));
  if (target !== undefined) return travel(context, target);
  if (
    heard.length === 1 &&
    !['continue', 'resume', 'on', 'onward', 'proceed'].includes(heard[0] ?? '')
  )
    return askWay(context, 'whichWay');
  const person = peopleHere(state).find(({ id }) => state.met.includes(id));
  if (person && (/^(talk|ask)/.test(memory.last ?? '') || newsFrom(state, person).length))
    return chat(context, person);
  const direction = directions.find(
    (way) => state.world.grid.neighbour(state.cameFrom, way) === state.cell,
  );
  return direction ? act(context, { verb: 'go', direction }) : askWay(context, 'whichWay');
};

/** "There" is what the line has named, or the goal of a journey, or the last square given. */
export const goThere: Handler = (context, { mentions }) => {
  // Once this line has walked somewhere, that was it.
  if (context.state.cell !== context.stateAtLine.cell) return { text: '' };
  const squares = [context.memory.journey, ...recentSquares(context)].map((square) =>
    cellNamed(context, square),
  );
  const cells = mentions.length ? [knownCell(context, mentions)] : squares;
  const cell = cells.find((one) => one !== undefined && one !== context.state.cell);
  return cell === undefined ? askWay(context, 'whichWay') : travel(context, cell);
};

export const back: Handler = (context) => {
  const { cell, cameFrom } = context.state;
  return cameFrom === cell ? refuse(say(context, 'nowhereYet')) : travel(context, cameFrom);
};

export const follow: Handler = (context, { named, phrases }) => {
  const { state } = context;
  const near = nounsHere(state).find((noun) => named.includes(noun));
  if (!near) {
    const cell = knownCell(
      context,
      named.filter(({ detail }) => !detail),
    );
    return offering(
      { text: withExits(context, say(context, 'noTrail')) },
      cell === undefined ? [] : [goTo(state, cell)],
    );
  }
  const {
    name: it,
    description,
    person,
    isMonster,
  } = sightOf(state, near, phrases[0]?.words.at(-1));
  if (person ?? isMonster)
    return tell(context, person && isCompanion(state, person) ? 'following' : 'goingNowhere', {
      it,
    });
  return { text: withExits(context, sentences(say(context, 'trailEnds', { it }), description)) };
};

export const explore: Handler = (context) => {
  const { state } = context;
  const untrodden = [...withinReach(state).keys()].filter((cell) => !state.visited.includes(cell));
  const cell = state.world.grid.nearest(state.cell, untrodden);
  return cell === undefined
    ? tell(context, 'beenEverywhere')
    : offering(askWay(context, 'whichWay'), [goTo(state, cell)]);
};
