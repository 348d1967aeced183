import { illustrated, type Context, type Reply } from '../commands/context.js';
import { nounsAtHand } from '../commands/nouns.js';
import { says, type Handler, type NounHandler, type Verb } from '../commands/verb.js';
import { nounWords } from '../commands/vocabulary.js';
import { readRoute } from '../parser/route.js';
import { hasAny, wordSet } from '../parser/words.js';
import { neighbour } from '../rules/grid.js';
import { buriedHere, isDark, isFrozen, placeAt, type State } from '../rules/state.js';
import { knownCells } from '../story/map.js';
import { contents, describeExits, describePlace, scenePicture, warning } from '../story/scene.js';
import { paragraphs, placeName, sentences } from '../story/words.js';
import type { SnowQuestDirection } from '../types.js';
import { edges, frozenIn } from '../world/index.js';

const MOST_EXAMINED = 150;

export function surroundings(state: State): Reply {
  const text = paragraphs(describePlace(state, true), !state.fight && describeExits(state));
  return illustrated(text, scenePicture(state));
}

function lookToward(state: State, direction: SnowQuestDirection): string {
  const cell = neighbour(state.cell, direction);
  if (cell === undefined) return edges[direction];
  return knownCells(state).includes(cell)
    ? `To the ${direction} lies ${placeName(state, cell)}.`
    : `The snow hides whatever lies to the ${direction}. You could walk there.`;
}

export const wasExamined = ({ state, memory }: Context, key: string): boolean =>
  wordSet(memory.examined ?? '').includes(`${state.cell}:${key}`);

export const examine: NounHandler = (
  context,
  { key, name, thing, person, monster, description },
  { said },
) => {
  const { state, memory } = context;
  if (!person && key !== 'me') memory.it = key;
  if (!wasExamined(context, key)) {
    const earlier = memory.examined?.split(' ') ?? [];
    memory.examined = [...earlier, `${state.cell}:${key}`].slice(-MOST_EXAMINED).join(' ');
  }
  const [side] = /under|beneath|behind/.exec(said) ?? [];
  if (side && !buriedHere(state))
    return { text: `You find nothing hidden ${side} ${name}. ${description}` };
  const frozen = thing && isFrozen(state, thing) && frozenIn;
  const threat = monster && state.fight && warning(state, state.fight.tell);
  return { text: sentences(description, frozen, threat) };
};

const survey: Handler = ({ state, memory }, { rest }) => {
  const [direction] = readRoute(rest);
  if (!direction) return surroundings(state);
  memory.it = direction;
  return { text: lookToward(state, direction) };
};

const rummage: Handler = ({ state }) => ({
  text: isDark(state)
    ? 'You find the wall, with your forehead. You need a lit lantern.'
    : sentences('You have a good look round.', contents(state) || 'Nothing is hidden here.'),
});

const examining = { shape: 'list', suited: nounsAtHand, on: examine } as const;

export const lookingVerbs: readonly Verb[] = [
  { phrases: 'look,l,describe,peek', ...examining, alone: survey },
  {
    phrases:
      'examine,x,ex,exam,look at,l at,look in,look inside,look into,look under,look beneath,look behind,look through,look on,inspect,check,check out,study,view,see,observe,watch,investigate,peer,gaze,stare,scan,admire,consult,read,peruse,browse,decipher',
    ...examining,
  },
  {
    phrases: 'survey,look around,look about,look round,room,location',
    claims: (sentence) =>
      says(sentence, 'look examine') &&
      (hasAny(sentence.object, 'room place area surroundings') || readRoute(sentence.rest).length),
    alone: survey,
  },
  { phrases: 'search,explore,rummage', ...examining, alone: rummage },
  {
    phrases: 'forage,scavenge',
    claims: (sentence) =>
      (says(
        sentence,
        'search find',
        'anything something useful supplies stuff things items clues room area',
      ) &&
        !sentence.second.some((word) => nounWords.has(word))) ||
      (says(sentence, 'search') && sentence.rest[0] === 'around'),
    alone: rummage,
  },
  {
    phrases: 'listen,hear',
    alone: ({ state }) => ({ text: state.fight ? 'Roaring, mostly.' : placeAt(state).sound }),
  },
];
