/** Whether a plan is to be carried out, or only offered. It changes nothing. */
import { MOST_CLAUSES } from '../parser/clauses.js';
import type { Doubt } from '../parser/doubts.js';
import { acts } from '../parser/step.js';
import { TYPO } from '../parser/types.js';
import { sentences } from '../prose/words.js';
import { isShivering } from '../rules/hazard.js';
import { refuse, say, type Reply, type Situation } from '../verbs/context.js';
import { bind } from './bind.js';
import type { Plan, Step } from './lexicon.js';
import { chain, readingsOf, suggesting } from './offers.js';
import { PLURALS } from './resolve.js';
import { mendedOf, plainOf, quote } from './plain.js';

const LONGEST_TYPED = 5;

function complaintOf(situation: Situation, { reason, words }: Doubt): Reply {
  const unknown = words.find(({ isKnown, senses }) => !isKnown && !senses.length);
  if (reason === 'unclear' && unknown)
    return {
      text: say(situation, 'unknownWord', { word: quote([unknown]) }),
      problem: 'unknown-word',
    };
  if (reason === 'unclear')
    return { text: say(situation, 'unclear', { words: quote(words) }), problem: 'unknown-word' };
  const key = reason === 'condition' ? 'unknownCondition' : reason;
  return { text: say(situation, key, { words: quote(words) }), problem: 'ambiguous' };
}

/** Whether a wrong guess at a step could do harm, or there is more than one guess. */
function isTooRisky(situation: Situation, step: Step): boolean {
  const { state } = situation;
  const { readings, tone } = step;
  const [first] = readings;
  if (!first || !readings.some(({ verb }) => verb.acts ?? verb.isRisky)) return false;
  if (tone === 'leave' && first.verb.isRisky && first.verb.acts) return true;
  // With nothing named, "them" and "the rest" would be all that is carried.
  const isSweeping = first.phrases.some(
    ({ pronoun, isRest }) => isRest ?? PLURALS.includes(pronoun ?? ''),
  );
  if (
    isSweeping &&
    first.verb.isRisky &&
    !step.mentions.some(({ thing }) => thing) &&
    bind(situation, step).command.nouns.length > 1
  )
    return true;
  if (!first.isVerbMended) return false;
  const sensible = readings.filter((reading) => {
    const { command, trouble } = bind(situation, { ...step, readings: [reading] });
    return (
      !trouble &&
      (reading.verb.fits?.(situation, command) ?? true) &&
      command.nouns.every(({ thing, isMonster, person }) => thing ?? isMonster ?? person) &&
      (reading.verb.name !== 'talk' || !command.target || command.target.person)
    );
  });
  const [likeliest = first] = sensible;
  const rivals = sensible
    .filter(({ verb, slip }) => verb.acts && slip === likeliest.slip)
    .map(({ verb, route }) => [verb.name, ...route].join());
  // In a whole sentence, a strange verb is likelier to be a rare word than a typo.
  const isFarFetched =
    likeliest.slip % TYPO > 1 ||
    (likeliest.slip > TYPO && step.words.length > LONGEST_TYPED && !likeliest.route.length);
  // In a fight or deep in the hazard, any move at all may cost a heart.
  return (
    likeliest.verb.isRisky === true ||
    isFarFetched ||
    state.fight !== null ||
    isShivering(state) ||
    new Set(rivals).size > 1
  );
}

/** The reply to a plan that is not to be carried out as it stands. */
export function check(situation: Situation, plan: Plan): Reply | undefined {
  const { doubts, steps, spared } = plan;
  const doubt =
    doubts.find(({ reason }) => reason === 'unclear') ??
    doubts.find(({ reason }) => reason === 'choice') ??
    doubts[0];
  if (doubt?.reason === 'long') return refuse(say(situation, 'long', { most: MOST_CLAUSES }));
  if (doubt) {
    const complaint = complaintOf(situation, doubt);
    const text = sentences(complaint.text, steps.some(acts) && say(situation, 'nothingDone'));
    const reply = suggesting(situation, { ...complaint, text }, readingsOf(situation, plan));
    return reply.offers ? reply : { ...reply, text: sentences(text, say(situation, 'tryHelp')) };
  }
  const risky = steps.find((step) => isTooRisky(situation, step));
  if (!risky) return undefined;
  const isMended = (risky.readings[0]?.slip ?? 0) >= TYPO;
  const line = (reading = risky.readings[0]): string =>
    chain(
      steps.map((step) =>
        step.readings.length
          ? plainOf(step, step === risky ? reading : undefined, spared)
          : mendedOf(step, undefined),
      ),
    );
  const readings = [
    bind(situation, risky, spared).command,
    ...risky.readings.filter(({ verb }) => isMended && verb.acts),
  ];
  return suggesting(
    situation,
    {
      text: '',
      ...(isMended ? { problem: 'unknown-word', corrected: true } : { problem: 'ambiguous' }),
    },
    readings.map(line),
  );
}
