import type * as v from 'valibot';
import { quote } from '../../engine/check.js';
import { didYouMean, MOST_PROBLEMS, pathOf, slipFor, type StoryProblem } from './problem.js';
import { storySchema } from './schema.js';

const kinds: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  record: 'an object',
  strict_object: 'an object',
};

function complaint({ type, input, expected, requirement, message }: v.BaseIssue<unknown>): string {
  const unit = typeof input === 'string' ? 'characters' : 'entries';
  if (type === 'max_length' || type === 'max_entries')
    return `may have at most ${String(requirement)} ${unit}`;
  if (type === 'min_length')
    return `must have at least ${String(requirement)} ${requirement === 1 ? 'entry' : unit}`;
  const rules: Readonly<Record<string, string>> = {
    min_value: `must be at least ${String(requirement)}`,
    max_value: `may be at most ${String(requirement)}`,
    picklist: `must be one of ${expected?.slice(1, -1).replaceAll(' |', ',')}`,
  };
  return `${rules[type] ?? (kinds[type] ? `must be ${kinds[type]}` : message)}, but is ${quote(input)}`;
}

/** The parts of a valibot schema that hold other schemas. */
interface Holder {
  entries?: Record<string, Holder>;
  wrapped?: Holder;
  item?: Holder;
  value?: Holder;
}

/** The fields that the object at a path may have. */
function fieldsAt(
  keys: readonly unknown[],
  schema: Holder | undefined = storySchema as Holder,
): string[] {
  if (schema.wrapped) return fieldsAt(keys, schema.wrapped);
  if (!keys.length) return Object.keys(schema.entries ?? {});
  return fieldsAt(
    keys.slice(1),
    schema.entries?.[String(keys[0])] ?? schema.item ?? schema.value ?? {},
  );
}

const keysOf = (issue: v.BaseIssue<unknown>): unknown[] => issue.path?.map(({ key }) => key) ?? [];

const isAboutField = ({ type, path }: v.BaseIssue<unknown>): boolean =>
  type === 'strict_object' && path?.at(-1)?.origin === 'key';

/** The path of the field that an unknown one was meant to be. */
function meantBy(issue: v.BaseIssue<unknown>): unknown[] | undefined {
  if (!isAboutField(issue) || issue.expected !== 'never') return undefined;
  const owner = keysOf(issue).slice(0, -1);
  const field = slipFor(String(issue.input), fieldsAt(owner));
  return field ? [...owner, field] : undefined;
}

function messageOf(issue: v.BaseIssue<unknown>): string {
  const keys = keysOf(issue);
  const name = keys.length ? quote(keys.findLast((key) => typeof key === 'string')) : 'A story';
  const field = typeof keys.at(-1) === 'number' ? `Each entry of ${name}` : name;
  if (isAboutField(issue)) {
    if (issue.expected !== 'never') return `${field} is missing.`;
    return `${field} is not a field that can go here.${didYouMean(meantBy(issue)?.at(-1) as string | undefined)}`;
  }
  const isBlank = typeof issue.input === 'string' && !issue.input.trim();
  return isBlank ? `${field} has yet to be filled in.` : `${field} ${complaint(issue)}.`;
}

/** The schema's issues, in a writer's words. */
export function problemsOf(all: readonly v.BaseIssue<unknown>[]): StoryProblem[] {
  const issues = all.slice(0, MOST_PROBLEMS);
  // A misspelt field is one problem, and not a missing field as well.
  const misspelt = issues.map((issue) => pathOf(meantBy(issue) ?? ['.']));
  return issues
    .filter((issue) => !(isAboutField(issue) && misspelt.includes(pathOf(keysOf(issue)))))
    .map((issue) => ({ path: pathOf(keysOf(issue)), message: messageOf(issue) }));
}
