import { describeExits, nearestWarmth } from '../prose/scene.js';
import { isCompanion, peopleHere } from '../rules/state.js';
import { directions } from '../story/grid.js';
import { demur, offering, refuse, say, tell } from './context.js';
import { travel } from './journeys.js';
import type { Verb } from './verb.js';
import { approach, askWay, back, explore, follow, go, goOn, goThere, shelterHere } from './ways.js';

const WALK =
  '(go|walk|head|run|travel|move|proceed|advance|continue way?|hike|trek|march|step|wander|trudge|venture|journey|hurry|stroll|dash|sprint|rush|race|jog|plod|slog|stride|stomp|hop|pop|nip|duck|return|come|(make|feel|grope|pick|find) way|make tracks|set (off|out)|strike out|(carry|press|push|forge|soldier) (on|ahead))';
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
      `(${WALK}|${STEAL}|try|explore|turn|take|push|press|(take|lead|move) (me|us|myself)|follow (path|road|trail))? ${ON} ((across|through|over|past|along|out of) [at:noun])? [route] ${ON} ((across|through|past|along) [at:noun])? (${INTO} ([noun]|${SHELTER}))?`,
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
    accepts: ({ role }) => role === 'at',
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
    fits: ({ state }) => !state.fight,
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
      `(${WALK} (from|past)|slip past) [from:noun]`,
      'leave [from:=place] behind',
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
      '(visit|approach)',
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
