/** Leaves out the steps that only lead up to another, or say it again. */
import { acts, says, verbOf, type AnyStep } from './step.js';

/** What a step is done to, or where it leads. */
function contentOf({ readings: [reading] }: AnyStep): string {
  const objects = reading?.phrases.filter(({ role }) => role === 'object') ?? [];
  // There is only one monster to mean.
  const named = objects.flatMap(
    ({ nouns }) =>
      nouns.find(({ kinds }) => !kinds.includes('monster') && !kinds[0]?.startsWith('task-')) ?? [],
  );
  return [...(reading?.route ?? []), ...named.map(({ key }) => key)].join();
}

/** Whether two steps are one order in different words, as "I go out and head east" is. */
function isRestated(first: AnyStep, second: AnyStep): boolean {
  const [a, b] = [first.readings[0], second.readings[0]];
  if (!a?.verb.family || a.verb.family !== b?.verb.family || (first.condition ?? second.condition))
    return false;
  const isTerse = first.words.length === 1 && second.words.length === 1;
  const isAnother =
    second.link === 'then' || second.link === 'or' || says(second, 'again', 'more', 'another');
  if (isTerse || isAnother || a.heard.join() === b.heard.join()) return false;
  // After a walk, "and keep going" is another.
  if (a.route.length) return !b.verb.acts && !contentOf(second);
  return !contentOf(first) || !contentOf(second) || contentOf(first) === contentOf(second);
}

export function withoutEchoes<Step extends AnyStep>(all: readonly Step[]): Step[] {
  const definite = all.filter((step) => !verbOf(step)?.isPrelude);
  const steps: Step[] = [];
  const asked = new Set<string>();
  for (const step of definite.length ? definite : all) {
    const text = step.words.map((word) => word.text).join(' ');
    // Until something is done, the same question has the same answer.
    if (asked.has(text)) continue;
    if (acts(step)) asked.clear();
    else asked.add(text);
    const last = steps.at(-1);
    if (!last || !isRestated(last, step)) steps.push(step);
    else if (!contentOf(last) && (contentOf(step) || !acts(last))) steps.splice(-1, 1, step);
  }
  return steps;
}
