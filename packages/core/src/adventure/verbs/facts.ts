/** What a condition such as "if I am hurt" can test. */
import { isShivering } from '../rules/hazard.js';
import {
  carried,
  has,
  isDark,
  isInSight,
  isStuck,
  MAX_HEALTH,
  thingsInSight,
  type State,
} from '../rules/state.js';
import { type Noun } from './nouns.js';
import { nounsHere } from './scope.js';
import type { Verb } from './verb.js';

const IT_IS = '(its|it is|he is|[at:=monster] is)';

const fact = (
  name: string,
  lines: readonly string[],
  test: (state: State, nouns: readonly Noun[]) => unknown,
): Verb => ({
  name,
  lines,
  accepts: () => true,
  fits: ({ state }, { named }) => test(state, named),
});

const isHeld = (state: State, nouns: readonly Noun[]): boolean =>
  nouns.some(({ thing }) => has(state, thing?.id));
const isHurt = ({ health }: State): boolean => health < MAX_HEALTH;

export const facts: readonly Verb[] = [
  fact('hurt', ['(am|are)? (hurt|injured|wounded|low on health)'], isHurt),
  fact(
    'well',
    ['(am|are) (not (hurt|injured|wounded)|at full health|healthy|unhurt)'],
    (state) => !isHurt(state),
  ),
  fact('shivering', ['(am|are) (freezing|shivering)'], isShivering),
  fact('dark', ['(its|it is) dark'], (state) => isDark(state)),
  fact(
    'lacks',
    ['(i|we|you) (have lost|do not have|have not got|have no) [=thing]'],
    (state, nouns) => !isHeld(state, nouns),
  ),
  fact('has', ['(i|we|you) (have got?|still have|am carrying|are carrying) [=thing]'], isHeld),
  fact(
    'here',
    ['[noun] (is|are) (here|there|around)', 'there is [noun]', '(i|you) see [noun]'],
    (state, nouns) =>
      nouns.some((noun) =>
        noun.thing ? isInSight(state, noun.thing) : nounsHere(state).includes(noun),
      ),
  ),
  fact('here', ['its (here|there)'], (state) => thingsInSight(state).length > 0),
  fact('free', ['(its|it|[noun]) (is|has)? (free|loose|thawed out?|melted|melts|thaws)'], (state) =>
    [...thingsInSight(state), ...carried(state)].every((thing) => !isStuck(state, thing)),
  ),
  fact(
    'asleep',
    [`${IT_IS} (asleep|sleeping)`, '(it|he) sleeps'],
    (state) => !state.fight && nounsHere(state).some(({ isMonster }) => isMonster),
  ),
  fact('open', [`${IT_IS} (off balance|open|stumbling)`], ({ fight }) => fight?.tell === 'open'),
  fact(
    'charge',
    [`${IT_IS} (charging|(about|going) to charge)`, '(it|he) charges'],
    ({ fight }) => fight?.tell === 'charge',
  ),
  fact(
    'swipe',
    [`${IT_IS} (swiping|(about|going) to swipe)`, '(it|he) swipes'],
    ({ fight }) => fight?.tell === 'swipe',
  ),
  fact(
    'breath',
    [`${IT_IS} (breathing in|(about|going) to breathe)`],
    ({ fight }) => fight?.tell === 'breath',
  ),
];
