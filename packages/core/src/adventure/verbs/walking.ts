import { describeExits, nearestWarmth, wayToWarmth } from '../prose/scene.js';
import { noTime } from '../prose/standing.js';
import { sentences } from '../prose/words.js';
import { isCompanion, isWarm, peopleHere, placeAt, withinReach } from '../rules/state.js';
import { newsFrom } from '../rules/talk.js';
import { directions } from '../story/grid.js';
import {
  act,
  askBack,
  demur,
  offering,
  refuse,
  say,
  tell,
  type Context,
  type Reply,
} from './context.js';
import { goTo, knownCell, recentSquares, travel, walk } from './journeys.js';
import { nounsHere, nounsOf, sightOf } from './nouns.js';
import { chat } from './talking.js';
import type { Handler, Verb } from './verb.js';

const withExits = ({ state }: Context, text: string): string =>
  sentences(text, describeExits(state));

const askWay = (context: Context, key: 'whichWay' | 'whichWayOut'): Reply =>
  askBack(withExits(context, say(context, key)), 'go _');

/** Whether the place is any protection. */
function shelterHere(context: Context): Reply {
  const { state } = context;
  if (placeAt(state).indoors) return tell(context, 'insideAlready');
  if (isWarm(state)) return tell(context, 'noWayInSafe');
  return { text: sentences(say(context, 'noWayIn'), wayToWarmth(state)) };
}

const cellNamed = ({ state }: Context, square = ''): number | undefined =>
  nounsOf(state.world).find(({ key }) => key === square.toLowerCase())?.cell;

/** In "north to the cabin" the walk is what was asked for, and the rest of the way is offered. */
const go: Handler = (context, { route, named }) => {
  const goal = knownCell(context, named);
  const reply = walk(context, route);
  const isShort =
    goal !== undefined && goal !== context.state.cell && !reply.problem && !context.memory.journey;
  if (isShort) context.memory.journey = context.state.world.grid.squareOf(goal);
  return isShort ? offering(reply, [goTo(context.state, goal)]) : reply;
};

const approach: Handler = (context, { named, heard, phrases }) => {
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
const goOn: Handler = (context, { heard }) => {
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
const goThere: Handler = (context, { mentions }) => {
  // Once this line has walked somewhere, that was it.
  if (context.state.cell !== context.stateAtLine.cell) return { text: '' };
  const squares = [context.memory.journey, ...recentSquares(context)].map((square) =>
    cellNamed(context, square),
  );
  const cells = mentions.length ? [knownCell(context, mentions)] : squares;
  const cell = cells.find((one) => one !== undefined && one !== context.state.cell);
  return cell === undefined ? askWay(context, 'whichWay') : travel(context, cell);
};

const back: Handler = (context) => {
  const { cell, cameFrom } = context.state;
  return cameFrom === cell ? refuse(say(context, 'nowhereYet')) : travel(context, cameFrom);
};

const follow: Handler = (context, { named, phrases }) => {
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

const explore: Handler = (context) => {
  const { state } = context;
  const untrodden = [...withinReach(state).keys()].filter((cell) => !state.visited.includes(cell));
  const cell = state.world.grid.nearest(state.cell, untrodden);
  return cell === undefined
    ? tell(context, 'beenEverywhere')
    : offering(askWay(context, 'whichWay'), [goTo(state, cell)]);
};

const WALK =
  '(go|walk|head|run|travel|move|proceed|continue|hike|trek|march|step|wander|trudge|venture|journey|hurry|stroll|dash|sprint|rush|race|jog|plod|slog|stride|stomp|hop|pop|nip|duck|return|come|make way|make tracks|set (off|out)|strike out|(carry|press|push|forge|soldier) (on|ahead))';
const STEAL = '(sneak|creep|tiptoe|crawl|slip|climb|ski|skip|get|leave|exit|flee|escape|retreat)';
const ON = '(on|off|out|back|up|down|over|away|ahead|forward|onward|outside|across)*';
const INTO = '(to|toward|into|in|inside|for|until)';
export const SHELTER =
  '(somewhere|some place|place)? (warm|warmer|warmth|shelter|indoors|safe|safety|cover) (up|place)?';

const walking = { acts: true, family: 'walk' } as const;

export const walkingVerbs: readonly Verb[] = [
  {
    name: 'diagonal',
    lines: [
      `${WALK}? to? (northeast|northwest|southeast|southwest|ne|nw|se|sw|(north|south) (east|west))`,
    ],
    alone(context, { heard }) {
      const letters = /^([ns])(?:orth|outh)? ?([ew])/.exec(
        heard.filter((word) => /^([ns][ew]$|north|south|east|west)/.test(word)).join(' '),
      );
      const ways = directions
        .filter((way) => letters?.includes(way.charAt(0)))
        .sort((a, b) => b.length - a.length);
      return offering(refuse(say(context, 'noDiagonals')), [ways.join(', then ')]);
    },
  },
  {
    ...walking,
    name: 'go',
    lines: [
      `(${WALK}|${STEAL}|try|explore|turn|take|push|press|follow (path|road|trail))? ${ON} [route] ${ON} (${INTO} ([noun]|${SHELTER}))?`,
    ],
    takesAdjuncts: true,
    alone: go,
  },
  {
    name: 'go to shelter',
    lines: [`(${WALK}|take me|get me) ${ON} (to|into|for|get|and get|find)? ${SHELTER}`],
    acts: true,
    alone(context) {
      const cell = nearestWarmth(context.state);
      return cell === undefined || cell === context.state.cell
        ? shelterHere(context)
        : travel(context, cell);
    },
  },
  {
    name: 'go back',
    lines: [
      `(${WALK}|turn|double|get)? back (out|way i came|to where i (was|came from))?`,
      '(return|backtrack|retrace steps)',
    ],
    acts: true,
    alone: back,
  },
  {
    name: 'go there',
    lines: [`(${WALK}|take me|get) (back|over)? (there|(that|this) way)`],
    acts: true,
    alone: goThere,
  },
  {
    ...walking,
    name: 'go to',
    lines: [
      `(${WALK}|${STEAL}) ${ON} (from [from:noun])? ${INTO} [noun] (place|house)?`,
      `(${WALK}|back|try|next stop is?) [=place]`,
      `(visit|approach|enter|board|make for|stop by|(back|off|on|onward|next)? to|(take|bring|lead|get) (me|us) back? to) [noun] (place|house)?`,
      '(go|going|want|off) (to|and)? (see|find|meet|visit) [=place]',
      '(go|going|off) (to|and)? (see|find|visit) [noun] (about [for:noun])?',
      '(go|return) (where [noun] is|with [=person])',
      'pay [=person] visit',
      `(take|carry|bring) [with:thing] ${ON} to [=place]`,
      '(hide|shelter|warm up|climb|get) (in|inside|into|aboard) [noun]',
    ],
    takesAdjuncts: true,
    alone: approach,
  },
  {
    ...walking,
    name: 'continue',
    lines: [
      `(${WALK}|resume|on|onward) (on|onward|along|ahead)? (journey|way|walk|to walk)?`,
      '(keep|get) on? (going|moving|walking|running|heading)',
      'do not stop',
    ],
    alone: goOn,
  },
  {
    name: 'enter',
    lines: [
      `(enter|in|inside|board|shelter|take shelter|(${WALK}|get|climb|crawl) (in|inside|aboard))`,
    ],
    family: 'walk',
    alone: shelterHere,
  },
  {
    name: 'leave',
    lines: [
      `(leave|exit|depart|out|outside|(${WALK}|${STEAL}) back? (out|outside|away|off)|get me out) ((of|from)? ([from:noun]|here)|from [route])?`,
      `${WALK} from [from:noun]`,
      'leave [from:person] (to it|alone|be|in peace)',
      '(feel|find|make) way (out|along [from:noun])',
    ],
    family: 'walk',
    accepts: () => true,
    alone: (context) => askWay(context, 'whichWayOut'),
  },
  {
    name: 'explore',
    lines: [
      '(explore|wander|roam) (around|about|somewhere new|valley|area|more)?',
      `${WALK} (somewhere|anywhere) (new|else)?`,
    ],
    family: 'walk',
    alone: explore,
  },
  {
    name: 'come',
    lines: ['(come|come along|come with me|follow me|join me|heel) [to:person]?'],
    isPrelude: true,
    alone(context) {
      const companion = peopleHere(context.state).find((person) =>
        isCompanion(context.state, person),
      );
      return companion
        ? tell(context, 'following', { it: companion.name })
        : demur(say(context, 'stayingPut'));
    },
  },
  { name: 'follow', lines: ['(follow|track|chase) [noun]?'], family: 'walk', alone: follow },
  {
    name: 'exits',
    lines: [
      '(exits|directions|ways|compass)',
      '(where|(which|what) (way|ways|direction|directions)|how) can (i|we) go out?',
      '(what|where|list|show) are? (exits|ways)',
    ],
    alone: ({ state }) => ({ text: describeExits(state) }),
  },
];
