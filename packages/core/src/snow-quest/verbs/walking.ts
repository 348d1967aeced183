import {
  act,
  askBack,
  recentSquares,
  refuse,
  spent,
  vague,
  type Context,
  type Reply,
} from '../commands/context.js';
import { calledBy, nounFor } from '../commands/nouns.js';
import { says, type Handler, type Verb } from '../commands/verb.js';
import { actorWords, nounWords, wordsForPlace } from '../commands/vocabulary.js';
import { countOf, readRoute } from '../parser/route.js';
import { hasAny, pronouns } from '../parser/words.js';
import { directions, neighbour } from '../rules/grid.js';
import { companionOf, isWarm, peopleHere, placeAt, placeIdAt, type State } from '../rules/state.js';
import { newsFrom } from '../rules/talk.js';
import { describeExits, wayToWarmth } from '../story/scene.js';
import { noTime } from '../story/standing.js';
import { capital, sentences } from '../story/words.js';
import { monster, people, stayingPut, things } from '../world/index.js';
import { knownCell, travel, walk, WARMTH } from './journeys.js';
import { chat } from './talking.js';
import { wait } from './waiting.js';

/** Whether the place is any protection from the cold. */
function shelterHere(state: State): string {
  if (placeAt(state).indoors) return 'You are inside already, and out of the cold.';
  if (isWarm(state)) return 'There is no way in, but it is as warm here as under any roof.';
  return `There is no way in here, and so no shelter. ${wayToWarmth(state)}`;
}

const goTo: Handler = (context, command) => {
  const { state, memory } = context;
  const { rest } = command;
  const words = rest.map((word) => (pronouns.includes(word) && memory.it) || word);
  const cell = knownCell(state, command.object, memory.recent) ?? knownCell(state, words);
  if (cell !== undefined && cell !== state.cell) return travel(context, cell);
  if (state.fight) {
    const isAimed = hasAny(rest, `at ${monster.parts}`) && !rest.includes('side');
    if (hasAny(rest, 'from away') || (command.said === 'run' && !isAimed))
      return act(context, { verb: 'flee' });
    return isAimed || rest.includes('for')
      ? act(context, { verb: 'attack' })
      : vague(refuse(noTime(state)));
  }
  const noun = nounFor(state, words);
  if (cell === undefined && !noun) {
    const text = `You do not know the way there. ${describeExits(state)}`;
    return vague({ text, problem: 'not-here' });
  }
  if (says(command, 'enter') || hasAny(rest, WARMTH)) return vague({ text: shelterHere(state) });
  return !noun || hasAny(rest, wordsForPlace(placeIdAt(state)))
    ? spent({ text: `You are there already. ${describeExits(state)}` })
    : vague({ text: `You go up to ${noun.name}. ${noun.description}` });
};

/** Where "there" is: what was last named, or the last square given, or the goal of a journey. */
function placeSpokenOf({ state, stateAtLine, memory }: Context): number | undefined {
  // Once this line has walked somewhere, that was it.
  if (state.cell !== stateAtLine.cell) return state.cell;
  const { it = '', journey = '' } = memory;
  // A thing that was last handled is no place, though it came from one.
  return [it in things ? '' : it, ...recentSquares(memory), journey.toLowerCase()]
    .map((word) => knownCell(state, [word]))
    .find((cell) => cell !== undefined && cell !== state.cell);
}

/** Goes on with a journey, or a conversation, or in the direction of the last step. */
function goOn(context: Context): Reply | undefined {
  const { state, memory } = context;
  const target = knownCell(state, [memory.journey?.toLowerCase() ?? '']);
  if (target !== undefined) return travel(context, target);
  const person = peopleHere(state).find((id) => state.met.includes(id));
  const wasTalk = /^(talk|ask)/.test(memory.last ?? '');
  if (person && (wasTalk || newsFrom(state, person).length)) return chat(context, person);
  const direction = directions.find((way) => neighbour(state.cameFrom, way) === state.cell);
  return direction && !state.fight ? act(context, { verb: 'go', direction }) : undefined;
}

const go: Handler = (context, command) => {
  const { state, memory } = context;
  const { rest, said } = command;
  // "That way" and "there" may be a direction that was just named.
  const isSpokenOf = /\b(that way|there)\b/.test(command.text) && !readRoute(rest).length;
  const route = readRoute(isSpokenOf ? [memory.it ?? ''] : rest);
  // In "north to the cabin" the cabin is what is meant, if the player knows where it is.
  const goal =
    hasAny(rest, 'to toward') && !rest.some(countOf) ? knownCell(state, command.second) : undefined;
  if (route.length)
    return goal === undefined || goal === state.cell || hasAny(rest, WARMTH)
      ? walk(context, route)
      : travel(context, goal);
  const isOnward = said === 'continue' && knownCell(state, rest) === undefined;
  if (!isOnward && (command.object.length || command.second.length)) return goTo(context, command);
  const there = command.text.includes('there') ? placeSpokenOf(context) : undefined;
  if (there !== undefined) return travel(context, there);
  const onward = (said === 'continue' || (memory.journey && !state.fight)) && goOn(context);
  if (onward) return onward;
  if (state.fight && said === 'run') return act(context, { verb: 'flee' });
  return vague(askBack(context, `Which way? ${describeExits(state)}`, 'go _'));
};

const back: Handler = (context, command) => {
  const { cell, cameFrom } = context.state;
  if (command.rest.some((word) => nounWords.has(word) && word !== 'back'))
    return go(context, command);
  return cameFrom === cell
    ? refuse('You have not been anywhere else yet.')
    : travel(context, cameFrom);
};

const follow: Handler = (context, command) => {
  const { state } = context;
  const noun = nounFor(state, command.object);
  if (!noun) {
    const cell = knownCell(state, command.object);
    if (cell !== undefined) return travel(context, cell);
    return vague({
      text: `There is no trail to follow: the snow has seen to that. ${describeExits(state)}`,
    });
  }
  if (noun.person ?? noun.monster) {
    const doing =
      noun.person && noun.person === companionOf(state) ? 'following you' : 'going nowhere';
    return { text: `${capital(noun.name)} is ${doing}.` };
  }
  return {
    text: sentences(
      `You try to follow ${calledBy(noun, command.object).name}, but the trail ends here.`,
      noun.description,
      describeExits(state),
    ),
  };
};

export const walkingVerbs: readonly Verb[] = [
  {
    phrases:
      'go,walk,head,run,travel,move,proceed,continue,hike,trek,march,step,wander,visit,approach,trudge,venture,journey,hurry,make for,set off',
    // "Press on north" and "make my way north" are walks too, but "the lake is north" is not.
    claims: (sentence) =>
      says(
        sentence,
        'take search enter leave back follow flee climb crawl turn cross ride want use come put make push again down remark',
      ) &&
      readRoute(sentence.rest).length &&
      !hasAny(sentence.rest, 'is was lies went came') &&
      (says(sentence, 'remark') || !sentence.rest.some((word) => actorWords.has(word))),
    alone: go,
  },
  {
    phrases: 'back,return,go back,come back,turn back',
    alone: back,
  },
  {
    phrases:
      'enter,in,inside,go in,go into,go inside,get in,get into,get inside,go through,climb in,climb into,climb aboard,get on,hide in,board,shelter,take shelter',
    alone: (context, command) =>
      command.object.length ? goTo(context, command) : { text: shelterHere(context.state) },
  },
  {
    phrases: 'leave,exit,out,outside,get out',
    alone: (context) =>
      context.state.fight
        ? act(context, { verb: 'flee' })
        : spent(
            askBack(context, `Which way will you leave? ${describeExits(context.state)}`, 'go _'),
          ),
  },
  {
    phrases: 'come,follow me,join me',
    isFree: true,
    alone({ state }) {
      const companion = companionOf(state);
      return spent({
        text: companion ? `${capital(people[companion].name)} is following you.` : stayingPut,
      });
    },
  },
  {
    phrases: 'do that,do it',
    claims: (sentence, _, { journey }) => journey && says(sentence, 'yes') && !sentence.rest.length,
    isChatter: true,
    alone: (context) => (context.memory.journey && goOn(context)) || vague({ text: 'Do what?' }),
  },
  { phrases: 'follow,track,chase', alone: follow },
  { phrases: 'wait,z,rest,stay,remain,pause,linger,sit out', isWeighty: true, alone: wait },
  {
    phrases: 'exits,directions,ways,compass',
    alone: ({ state }) => ({ text: describeExits(state) }),
  },
];
