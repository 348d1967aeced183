/** Questions, which are answered from what the player can see, is told here or has noted. */
import { guidance } from '../guide/advice.js';
import { describeExits, nearestWarmth, wayToWarmth } from '../prose/scene.js';
import { placeName, sentences } from '../prose/words.js';
import { isArmed } from '../rules/fight.js';
import { has, isFood, isWarm } from '../rules/state.js';
import { askBack, offering, say, tell } from './context.js';
import { find } from './finding.js';
import { give, takerOf, wantedHere } from './giving.js';
import { nounFor } from './nouns.js';
import { nounsHere, sightOf } from './scope.js';
import { eat, take } from './things.js';
import type { Handler, Verb } from './verb.js';
import { SHELTER } from './walking.js';
import { wonder } from './wondering.js';

/** Takes what is here, hands over what is wanted, and asks after what is not here. */
const want: Handler = (context, command) => {
  const { state } = context;
  const { named, words, said, phrases } = command;
  const near = nounsHere(state).find((noun) => named.includes(noun));
  const sight = near && sightOf(state, near);
  const price = wantedHere(state).find((thing) =>
    named.some((noun) => noun.thing?.id === takerOf(state, thing)?.trade?.gives),
  );
  if (price)
    return offering(
      tell(context, 'covets', { person: takerOf(state, price)?.name ?? '', thing: price.name }),
      [`give ${nounFor(state.world, price).key}`],
    );
  if (!sight?.thing)
    return find(
      context,
      phrases.flatMap((phrase) => phrase.words),
    );
  const isOwn = words.some((word) => ['i', 'we', 'lets', 'me'].includes(word));
  if (said === 'have' && !isOwn && takerOf(state, sight.thing))
    return give(context, sight, command);
  const isMeal = said === 'have' && isFood(sight.thing) && has(state, sight.thing.id);
  return (isMeal ? eat : take)(context, sight, command);
};

const seek: Handler = (context, { text }) => find(context, text);

export const askingVerbs: readonly Verb[] = [
  {
    name: 'take',
    lines: [
      '(want|need|have|would like) [noun]',
      '(can|may|could) i have [noun]',
      '(give|lend|borrow|sell|hand|pass) (me|us) back? [noun] back?',
    ],
    acts: true,
    takesAdjuncts: true,
    alone: want,
  },
  {
    name: 'where am i',
    lines: ['where (am i|i am|are we|is this place?)?'],
    alone: (context) => ({
      text: sentences(
        say(context, 'youAreAt', { place: placeName(context.state, context.state.cell) }),
        describeExits(context.state),
      ),
    }),
  },
  {
    name: 'find shelter',
    lines: [
      `((how|where) (do|can) i|how to|where is)? (find|seek|get|keep|stay|need|look for) ${SHELTER}`,
      `where is ${SHELTER}`,
      '(warm|heat) (up|me|myself|hands|self) up?',
    ],
    takesAdjuncts: true,
    isPrelude: true,
    alone(context) {
      const { state } = context;
      const cell = nearestWarmth(state);
      return isWarm(state) || cell === undefined
        ? tell(context, 'safeHere')
        : offering({ text: wayToWarmth(state) }, ['go to shelter']);
    },
  },
  {
    name: 'what now',
    lines: [
      '(what now|now what|what next|then what|goal|objective|quest|mission|advice|stuck|lost|think|ponder|solve|help me|let me think)',
      '(what|where|which way) ((do|should|shall|must|can) (i|we)|(i|we) (should|must|can)|to|am i (supposed|meant) to|do i (have|need) to) (do|go|be doing) ',
      '(what is (next|(goal|point|quest|mission|task|aim|objective|plan))|(where|which way) (now|next|to)|which way)',
      'i am (stuck|lost|confused)',
      'i? (do not|not|no|can not) (know|understand|get it|decide) [text]?',
    ],
    isPrelude: true,
    alone: ({ state }) => ({ text: guidance(state) }),
  },
  {
    name: 'am i ready',
    lines: ['(am i|are we|do you think i am) (ready|prepared|strong enough) [text]?'],
    fits: ({ state }) => state.world.story.monster,
    alone: (context) =>
      isArmed(context.state)
        ? tell(context, 'ready')
        : { text: sentences(say(context, 'notReady'), guidance(context.state)) },
  },
  {
    name: 'find',
    lines: [
      '(find|locate|seek|(look|search|hunt) for|have you (seen|got)|do you have|any|(in|at)? (which|what) place is|you do not happen to know) [text]',
      '(do i have|have i got|did i (get|take)|am i (wearing|carrying|holding)|(is|are) there|how (do i|can i|to) (get|go) to) [text]',
    ],
    alone: seek,
  },
  {
    name: 'find',
    lines: ['i do not have [=thing]'],
    isPrelude: true,
    alone: (context, { phrases }) =>
      find(
        context,
        phrases.flatMap(({ words }) => words),
      ),
  },
  {
    name: 'find',
    lines: ['(find|seek|locate|learn)'],
    alone: (context) => askBack(say(context, 'what', { verb: 'find' }), 'find _'),
  },
  {
    name: 'ask about',
    lines: ['((tell|teach|remind) me|explain) about? [text]'],
    alone: (context, { text }) => wonder(context, ['you', ...text]),
  },
];
