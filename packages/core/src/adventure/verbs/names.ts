/** A name with no verb. */
import { wordsOf } from '../parser/tokens.js';
import { cellOfPerson } from '../rules/state.js';
import { absence } from './absence.js';
import { travel } from './journeys.js';
import { nounsHere } from './scope.js';
import type { Verb } from './verb.js';
import { knownCell } from './whereabouts.js';

export const nameVerbs: readonly Verb[] = [
  {
    name: 'go to',
    lines: ['[=place]', '[=person] (place|house)'],
    acts: true,
    alone(context, { named }) {
      const cell = knownCell(context, named);
      // The name of where the player stands is only an exclamation.
      const isBound = cell !== undefined && cell !== context.state.cell;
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
