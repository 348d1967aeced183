import { directionOf } from '../parser/grammar.js';
import { thingNoun, type Noun } from '../parser/nouns.js';
import { withObjects } from '../parser/resolve.js';
import { illustrated, type Handler } from '../parser/session.js';
import { neighbour } from '../rules/grid.js';
import {
  carried,
  isDark,
  isSwordFrozenHere,
  placeAt,
  thingsInSight,
  type State,
} from '../rules/state.js';
import { frozenIn } from '../story/excuses.js';
import { knownCells } from '../story/map.js';
import { contents, describeExits, describePlace, scenePicture, warning } from '../story/scene.js';
import { paragraphs, placeName, sentences } from '../story/words.js';
import type { SnowQuestDirection, SnowQuestReply } from '../types.js';
import { edges } from '../world/places.js';

export function surroundings(state: State): SnowQuestReply {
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

function describe(state: State, noun: Noun): SnowQuestReply {
  const frozen = noun.thing === 'sword' && isSwordFrozenHere(state) && frozenIn;
  const threat = noun.monster && state.fight && warning(state, state.fight.tell);
  return { text: sentences(noun.description, frozen, threat) };
}

export const examine: Handler = (session, command) => {
  const state = session.state();
  const [first = ''] = command.object;
  const direction = directionOf(first);
  if (direction) return { text: lookToward(state, direction) };
  if (/^(room|place|area|surroundings)$/.test(first)) return surroundings(state);
  const nouns = [...thingsInSight(state), ...carried(state)].map((thing) =>
    thingNoun(state, thing),
  );
  return withObjects(
    session,
    command,
    { nouns, none: 'Try examining one thing at a time.' },
    (noun) => {
      const examined = new Set(session.memory.examined?.split(' '));
      session.memory.examined = [...examined.add(`${state.cell}:${noun.key}`)]
        .slice(-200)
        .join(' ');
      const [, side] = /(under|beneath|behind)$/.exec(command.said) ?? [];
      // The snow may hide the bell, and the lake has its fish.
      return side && !/^(snow|lake)$/.test(noun.key)
        ? { text: `You find nothing hidden ${side} ${noun.name}.` }
        : describe(state, noun);
    },
  );
};

export const look: Handler = (session, command) =>
  command.object.length ? examine(session, command) : surroundings(session.state());

export const search: Handler = (session, command) => {
  if (command.object.length) return examine(session, command);
  const state = session.state();
  if (isDark(state))
    return { text: 'You find the wall, with your forehead. You need a lit lantern.' };
  return {
    text: sentences('You have a good look round.', contents(state) || 'Nothing is hidden here.'),
  };
};

export const listen: Handler = (session) => {
  const state = session.state();
  return { text: state.fight ? 'Roaring, mostly.' : placeAt(state).sound };
};
