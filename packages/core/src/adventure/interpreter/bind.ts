/** Chooses the reading of a step that makes sense here, and finds its nouns. It changes nothing. */
import { has, isInSight } from '../rules/state.js';
import { askBack, offering, say, type Situation } from '../verbs/context.js';
import { type Noun } from '../verbs/nouns.js';
import { isLocal, nounsHere, sightOf, type Sight } from '../verbs/scope.js';
import type { Command, Phrase, Reading } from '../verbs/verb.js';
import { knownCell } from '../verbs/whereabouts.js';
import type { Step } from './lexicon.js';
import { plainOf } from './plain.js';
import { antecedents, resolve, suitedNouns, type Trouble } from './resolve.js';

export interface Binding {
  /** With a trouble, its `nouns` are those of a list that were clear. */
  readonly command: Command;
  readonly trouble?: Trouble | undefined;
  /** The place that it names for itself, as "dig at the well" does. */
  readonly site?: number | undefined;
}

/** Whether a phrase that says with what, where or what for agrees with the rest of its command. */
function agrees({ state }: Situation, { verb, phrases, heard }: Reading, phrase: Phrase): boolean {
  const { role, nouns, pronoun, kind } = phrase;
  if (pronoun ?? verb.accepts?.(phrase)) return true;
  if (role === 'for' || kind === 'monster' || kind === 'part')
    return nouns.length > 0 && (phrases.length > 1 || !heard.includes('of') || role !== 'for');
  // Where a thing comes from matters only if that is somewhere else.
  if (
    role === 'from' &&
    verb.on &&
    !nouns.some(({ place, person, thing }) => place ?? person ?? thing)
  )
    return true;
  const here = nouns.filter((noun) => nounsHere(state).includes(noun));
  if (role !== 'with' || !verb.acts) return here.length > 0 || !verb.acts;
  const tools = verb.tools?.(state);
  if (!tools) return here.some(({ thing }) => !thing || has(state, thing.id));
  // A task says for itself what it lacks, and may be done with something of the place's.
  const isWork = verb.site !== undefined;
  return nouns.some((noun) =>
    noun.thing
      ? tools.includes(noun.thing.id) &&
        (isWork || has(state, noun.thing.id) || isInSight(state, noun.thing))
      : isWork && here.includes(noun) && isLocal(state, noun),
  );
}

function bindReading(
  situation: Situation,
  step: Step,
  reading: Reading,
  spared: readonly Noun[],
): Binding {
  const { state } = situation;
  const { verb, phrases, heard } = reading;
  const said = heard[0] ?? verb.name;
  const suited = suitedNouns(situation, verb.suited?.(state) ?? []);
  const mentions = step.mentions.filter(({ task }) => !task);
  const objects = phrases.filter(({ role }) => role === 'object');
  const to = phrases.find(({ role }) => role === 'to');
  const troubles: Trouble[] = [];

  function find(phrase: Phrase, meantFor = suited): Sight[] {
    const question = plainOf(step, {
      ...reading,
      phrases: phrases.flatMap((one) =>
        one === phrase
          ? { ...one, words: ['_'], nouns: [], pronoun: '_' }
          : phrase.role === 'object' && one.role === 'object' && !phrase.isException
            ? []
            : one,
      ),
    });
    const found = resolve(situation, phrase, { suited: meantFor, mentions, question });
    if (Array.isArray(found)) return found;
    troubles.push(found);
    return [];
  }

  const without = (odd: Phrase): Trouble =>
    offering(
      { text: say(situation, 'oddDetail', { words: odd.words.join(' ') }), problem: 'not-here' },
      [plainOf(step, { ...reading, phrases: phrases.filter((one) => one !== odd) }, spared)],
    );

  function all({ nouns, isRest }: Phrase): Sight[] {
    const exceptions = objects
      .filter(({ isException }) => isException)
      .flatMap((phrase) =>
        phrase.pronoun ? find(phrase).map(({ key }) => key) : phrase.nouns.map(({ key }) => key),
      );
    const stray = objects.find(
      ({ isException, pronoun, nouns }) =>
        isException && !pronoun && !nouns.some((noun) => nounsHere(state).includes(noun)),
    );
    if (stray) troubles.push(without(stray));
    const chosen = suited.filter(
      (noun) =>
        (!nouns.length || nouns.includes(noun)) &&
        !exceptions.includes(noun.key) &&
        !spared.includes(noun) &&
        !(isRest && mentions.includes(noun)),
    );
    // An exception that is not understood stops everything, or "drop all but" would drop too much.
    if (troubles.length) return [];
    if (!chosen.length)
      troubles.push({
        text: say(situation, 'nothingTo', { verb: verb.name }),
        problem: 'not-here',
      });
    return chosen.map((noun) => sightOf(state, noun));
  }

  const [target] = to ? find(to, []) : [];
  const isAimless = troubles.length > 0;
  const found =
    verb.on && !isAimless
      ? objects.flatMap((phrase) =>
          phrase.isException ? [] : phrase.isAll ? all(phrase) : find(phrase),
        )
      : [];
  if (verb.on && !objects.length && !isAimless) {
    // A verb alone is about the one thing that the line has named, or else the one that suits it.
    const spoken = suited.filter((noun) => mentions.includes(noun));
    const [only, another] = spoken.length || verb.alone ? spoken : suited;
    if (only && !another && !verb.isRisky && (spoken.length || !phrases.length))
      found.push(sightOf(state, only));
    else if (!verb.alone)
      troubles.push(
        askBack(
          say(situation, 'what', { verb: said.length > 2 ? heard.join(' ') : verb.name }),
          `${verb.name} _`,
          suited.map(({ key }) => key),
        ),
      );
  }

  const odd = phrases.find(
    (phrase) => !['object', 'to'].includes(phrase.role) && !agrees(situation, reading, phrase),
  );
  const isElsewhere =
    odd &&
    (odd.role === 'at' || (odd.role === 'from' && troubles.length > 0)) &&
    !state.fight &&
    (verb.site ?? (verb.on && objects.length > 0));
  const site = isElsewhere
    ? knownCell(
        situation,
        odd.nouns.filter(({ place, person, cell }) => place ?? person ?? cell !== undefined),
      )
    : undefined;

  const command: Command = {
    ...reading,
    said,
    words: step.words.map(({ text }) => text),
    nouns: odd ? [] : [...new Map(found.map((noun) => [noun.key, noun])).values()],
    named: objects.flatMap((phrase) =>
      phrase.pronoun ? antecedents(situation, phrase, { suited, mentions }) : phrase.nouns,
    ),
    mentions,
    target,
  };
  return { command, trouble: troubles[0] ?? (odd && without(odd)), site };
}

export function bind(situation: Situation, step: Step, spared: readonly Noun[] = []): Binding {
  const troubled: Binding[] = [];
  const unfit: Binding[] = [];
  for (const reading of step.readings) {
    const binding = bindReading(situation, step, reading, spared);
    const { command, trouble } = binding;
    const fits = !reading.verb.fits || reading.verb.fits(situation, command);
    if (fits && !trouble) return troubled.find((other) => isFinal(other, binding)) ?? binding;
    (fits ? troubled : unfit).push(binding);
  }
  // A task that is out of place has a better excuse than that its object is missing.
  const task = unfit.find(
    ({ command }) => command.verb.site && command.heard.length > 1 && !command.phrases.length,
  );
  const binding = (task ?? troubled[0] ?? unfit[0]) as Binding;
  const [phrase] = binding.command.phrases;
  // A pronoun that fits no reading must not be taken for whatever the first one needs.
  return phrase?.pronoun && unfit.includes(binding) && !binding.trouble
    ? {
        ...binding,
        trouble: offering(
          { text: say(situation, 'whatPronoun', { word: phrase.pronoun }), problem: 'incomplete' },
          [plainOf(step, binding.command)],
        ),
      }
    : binding;
}

/** Whether a likelier reading stands though it has a trouble, so that nobody stands in for what is absent. */
const isFinal = ({ command, trouble, site }: Binding, other: Binding): boolean =>
  command.nouns.length > 0 ||
  site !== undefined ||
  trouble?.problem === 'ambiguous' ||
  (command.slip <= other.command.slip &&
    (other.command.text.length > 0 || other.command.verb.name === command.verb.name) &&
    command.verb.acts === true);
