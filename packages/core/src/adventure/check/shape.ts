import * as v from 'valibot';
import { isRecord, quote } from '../../engine/check.js';
import { frozenCopy } from '../../engine/json.js';
import type { Story } from '../story/types.js';
import { problemsOf } from './issues.js';
import { jsonMistake } from './json-mistake.js';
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

type Reading = { story: Story; problems?: undefined } | { problems: StoryProblem[] };

function readValue(input: unknown): Reading {
  if (!isRecord(input))
    return {
      problems: [{ path: '', message: `A story must be an object, but is ${quote(input)}.` }],
    };
  const problem = firstLook(input);
  if (problem) return { problems: [problem] };
  const { success, output, issues } = v.safeParse(storySchema, input, { abortPipeEarly: true });
  return success ? { story: frozenCopy(output) } : { problems: problemsOf(issues) };
}

/** Gives a copy of a story of the right shape, from a value or from JSON text. */
export function readShape(input: unknown): Reading {
  if (typeof input !== 'string') return readValue(input);
  // The spaces that lay JSON out may be most of its text.
  if (input.length > MOST_CHARACTERS * 4) return { problems: [tooLarge] };
  // Some editors add a byte order mark.
  const text = input.replace(/^\uFEFF/, '');
  try {
    return readValue(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { problems: [jsonMistake(text)] };
  }
}
