import { refusalOf } from '../actions/play.js';
import { knownCells } from '../prose/map.js';
import { contents, describeExits, describePlace, scenePicture, warning } from '../prose/scene.js';
import { paragraphs, placeName, placeNow, sentences } from '../prose/words.js';
import { carried, hiddenHere, isDark, isStuck, thingsInSight, type State } from '../rules/state.js';
import { illustrated, say, tell, type Context, type Reply, type Situation } from './context.js';
import { isSelf } from './nouns.js';
import { type Sight } from './scope.js';
import type { Handler, NounHandler, Verb } from './verb.js';

const MOST_EXAMINED = 150;

export function surroundings(state: State): Reply {
  const text = paragraphs(describePlace(state, true), !state.fight && describeExits(state));
  return illustrated(text, scenePicture(state));
}

const markOf = ({ cell }: State, key: string): string => `${cell}:${key.replaceAll(' ', '-')}`;

export const wasExamined = ({ state, memory }: Situation, key: string): boolean =>
  memory.examined?.split(' ').includes(markOf(state, key)) === true;

/** Describes a noun, or with a `side` what is under it or behind it. */
export function lookAt(context: Context, noun: Sight, side?: string): Reply {
  const { state, memory } = context;
  const { key, name: it, thing, person, isMonster, description } = noun;
  if (!person && !isSelf(noun)) memory.it = key;
  if (!wasExamined(context, key))
    memory.examined = [...(memory.examined?.split(' ') ?? []), markOf(state, key)]
      .slice(-MOST_EXAMINED)
      .join(' ');
  return {
    text: sentences(
      side && !hiddenHere(state).length && say(context, 'nothingHidden', { side, it }),
      description,
      thing && isStuck(state, thing) && thing.stuck?.refusal,
      isMonster && state.fight && warning(state, state.fight.tell),
    ),
  };
}

const examine: NounHandler = (context, noun, { heard }) =>
  lookAt(
    context,
    noun,
    heard.find((word) => ['under', 'beneath', 'behind'].includes(word)),
  );

const lookToward: Handler = (context, { route: [direction = 'north'] }) => {
  const { state, memory } = context;
  const cell = state.world.grid.neighbour(state.cell, direction);
  const refused = refusalOf(state, { verb: 'go', direction });
  if (refused || cell === undefined) return { text: refused ? refused.excuse : '' };
  memory.journey = state.world.grid.squareOf(cell);
  return knownCells(state).includes(cell)
    ? tell(context, 'liesToward', { direction, place: placeName(state, cell) })
    : tell(context, 'unseenToward', { direction });
};

const rummage: Handler = (context) =>
  isDark(context.state)
    ? tell(context, 'searchDark')
    : {
        text: sentences(
          say(context, 'searched'),
          contents(context.state) || say(context, 'searchedInVain'),
        ),
      };

export const LOOK = '(look|l|peek|peer|gaze|stare|glance|(take|have|get) (look|peek|glance))';
export const EXAMINE =
  '(examine|x|ex|exam|inspect|check|study|view|see|observe|watch|investigate|scan|admire|regard|consult|read|peruse|browse|decipher|describe|explain|show me)';
const AROUND = '(around|about|round|room|place|area|surroundings|location)';
const INTO = '(at|in|inside|into|under|beneath|behind|through|on|over|down|up|out|around|toward)';

const examining = {
  name: 'examine',
  takesAdjuncts: true,
  suited: (state) => [...thingsInSight(state), ...carried(state)],
  on: examine,
} satisfies Partial<Verb>;

export const lookingVerbs: readonly Verb[] = [
  {
    name: 'look',
    lines: [
      `(${LOOK}|describe|survey|room|location) (at? ${AROUND})* me?`,
      `${EXAMINE} ${AROUND}`,
      '(see|check)? (what|who) (is|do i see|can i see|else is) (here|there|around me?)?',
      'what (do|can) i (see|take)',
      '(start|begin) (game|playing|adventure)?',
    ],
    alone: ({ state }) => surroundings(state),
  },
  { name: 'look', lines: [`(${LOOK}|${EXAMINE}|(see|check)? what is) [route]`], alone: lookToward },
  {
    name: 'search',
    lines: [
      `(search|rummage|forage|scavenge|(feel|grope|fumble|poke) around) ${AROUND}* (in dark)?`,
      `(search|look|find|check|hunt) around? for? (anything|something|supplies|stuff|things|items|clues|treasure) useful?`,
    ],
    alone: rummage,
  },
  {
    ...examining,
    lines: [
      `${LOOK} ${INTO}* [noun...]`,
      `(${EXAMINE}|search|explore|rummage) (out|${INTO})? [noun...] (out|over)?`,
      `(see|read|check)? what (does [noun] say|says [noun]|[noun] says|is (written|left|there)? (in|on|inside|under|behind) [noun])`,
      '(is there)? (anything|something) (left|useful|else)? (in|inside|on|behind|under) [noun]',
      `(${EXAMINE}|research|review|look at)`,
    ],
  },
  {
    name: 'listen',
    lines: ['(listen|hear) (to? [at:noun])?', 'what (do|can) i hear'],
    fits: (_, { phrases }) => !phrases[0]?.nouns.some(({ person }) => person),
    alone: (context) => ({
      text: context.state.fight
        ? say(context, 'fightSound')
        : (placeNow(context.state).sound ?? say(context, 'silence')),
    }),
  },
];
