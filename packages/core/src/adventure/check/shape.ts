import * as v from 'valibot';
import { isRecord, quote } from '../../engine/check.js';
import { frozenCopy } from '../../engine/json.js';
import type { Story } from '../story/types.js';
import { pathOf, type StoryProblem } from './problem.js';
import { storySchema } from './schema.js';

const MOST_CHARACTERS = 500_000;
const MOST_VALUES = 20_000;
const DEEPEST = 10;

/** Every object already has these, so they cannot be keys of a table. */
const RESERVED = ['constructor', 'prototype', '__proto__'];

const tooLarge = {
  path: '',
  message: 'The story is too large. It may have 500,000 characters, in 20,000 values.',
};

/** What must be refused before the schema reads the story. It stops at the limits, whatever it is given. */
function firstLook(input: unknown): StoryProblem | undefined {
  const queue: [value: unknown, keys: (string | number)[]][] = [[input, []]];
  let characters = 0;
  for (const [value, keys] of queue) {
    if (typeof value === 'string') characters += value.length;
    if (characters > MOST_CHARACTERS) return tooLarge;
    if (typeof value !== 'object' || !value || keys.length > DEEPEST) continue;
    if (Array.isArray(value) && value.length > MOST_VALUES) return tooLarge;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      const path = [...keys, key];
      if (RESERVED.includes(String(key)))
        return { path: pathOf(path), message: `"${key}" is reserved. Choose another word.` };
      if (queue.push([Reflect.get(value, key), path]) > MOST_VALUES) return tooLarge;
    }
  }
  return undefined;
}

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

function problemOf(issue: v.BaseIssue<unknown>): StoryProblem {
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const path = pathOf(keys);
  const field = keys.length ? quote(keys.findLast((key) => typeof key === 'string')) : 'A story';
  if (issue.type === 'strict_object' && issue.path?.at(-1)?.origin === 'key') {
    const message =
      issue.expected === 'never'
        ? `${field} is not a field that can go here.`
        : `${field} is missing.`;
    return { path, message };
  }
  return {
    path,
    message: `${typeof keys.at(-1) === 'number' ? `Each entry of ${field}` : field} ${complaint(issue)}.`,
  };
}

type Reading = { story: Story; problems?: undefined } | { problems: StoryProblem[] };

function readValue(input: unknown): Reading {
  if (!isRecord(input))
    return {
      problems: [{ path: '', message: `A story must be an object, but is ${quote(input)}.` }],
    };
  const problem = firstLook(input);
  if (problem) return { problems: [problem] };
  const { success, output, issues } = v.safeParse(storySchema, input, { abortPipeEarly: true });
  return success ? { story: frozenCopy(output) } : { problems: issues.map(problemOf) };
}

/** Gives a copy of a story of the right shape, from a value or from JSON text. */
export function readShape(input: unknown): Reading {
  if (typeof input !== 'string') return readValue(input);
  // The spaces that lay JSON out may be most of its text.
  if (input.length > MOST_CHARACTERS * 4) return { problems: [tooLarge] };
  try {
    // Some editors add a byte order mark.
    return readValue(JSON.parse(input.replace(/^\uFEFF/, ' ')));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { problems: [{ path: '', message: `The story is not valid JSON: ${error.message}` }] };
  }
}
