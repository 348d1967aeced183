/** A name with no verb. */
import { wordsOf } from '../parser/words.js';
import { cellOfPerson } from '../rules/state.js';
import { knownCell, travel } from './journeys.js';
import { absence } from './absence.js';
import { nounsHere } from './nouns.js';
import type { Verb } from './verb.js';

export const nameVerbs: readonly Verb[] = [
  {
    name: 'go to',
    lines: ['[=place]', '[=person] (place|house)'],
    acts: true,
    alone(context, { named, words }) {
      const cell = knownCell(context, named);
      // "A ship!" is only an exclamation, and so is the name of where the player stands.
      const isBound =
        cell !== undefined &&
        cell !== context.state.cell &&
        !words.includes('a') &&
        !words.includes('an');
      return isBound &&
        !context.state.fight &&
        !named.some((noun) => nounsHere(context.state).includes(noun))
        ? travel(context, cell)
        : { text: '' };
    },
  },
  {
    name: 'address',
    lines: ['[=person]'],
    // What is said to somebody who is not here must not be answered by somebody who is.
    alone({ state }, { named: [noun], words }) {
      const person = noun?.person;
      const isByName =
        person && wordsOf(person.name).some((word) => word !== 'the' && words.includes(word));
      return isByName && cellOfPerson(state, person) !== state.cell
        ? { text: absence(state, noun, noun.key), problem: 'not-here' }
        : { text: '' };
    },
  },
];
