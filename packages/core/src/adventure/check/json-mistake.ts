import type { StoryProblem } from './problem.js';

// Each browser words a failure of `JSON.parse` in its own way, and none in a writer's.
const TEXT = /"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y; // eslint-disable-line no-control-regex
const TOKEN = /[{}[\]:,]|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const SPACE = /[ \t\r\n]*/y;

type Due = 'value' | 'name' | 'colon' | 'comma';

const matchAt = (pattern: RegExp, text: string, at: number): string => {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
};

function faultInText(sign: string | undefined): string {
  if (sign === '\\') return 'A backslash in text must be doubled, as \\\\.';
  if (sign === '\t') return 'Text cannot hold a tab. Use spaces.';
  return 'This text does not end on its line. Close it with ", and write \\n for a line break.';
}

function faultBetween(
  due: Due,
  last: string,
  sign: string | undefined,
  isNewLine: boolean,
): string {
  if (sign === undefined) return 'The story stops short. A closing } or ] is missing.';
  if (/[“”‘’']/.test(sign))
    return `JSON needs straight double quotation marks, ", and not ${sign}.`;
  if (sign === '/') return 'JSON cannot hold comments.';
  if (last === ',' && /[}\]]/.test(sign)) return `There must be no comma before this ${sign}.`;
  if (due === 'colon') return 'A colon is missing after the name of a field.';
  if (due !== 'comma') return `A ${due} is expected here. Text goes in double quotation marks.`;
  if (/[}\]]/.test(sign)) return `This ${sign} closes nothing that is open.`;
  if (isNewLine) return 'A comma is missing at the end of the line before.';
  return last === '"'
    ? 'A comma is missing, or a quotation mark inside text must be written \\".'
    : 'A comma is missing.';
}

/** The first mistake in text that is not JSON. */
export function jsonMistake(text: string): StoryProblem {
  const closers: string[] = [];
  let [at, last] = [0, ''];
  let due: Due = 'value';
  function problem(fault: string): StoryProblem {
    const line = text.slice(0, at).split('\n').length;
    return { path: '', line, message: `Line ${line} is not valid JSON. ${fault}` };
  }

  for (;;) {
    const space = matchAt(SPACE, text, at);
    at += space.length;
    const quoted: string | false = (due === 'value' || due === 'name') && matchAt(TEXT, text, at);
    if (quoted && text[at + quoted.length] !== '"')
      return problem(faultInText(text[at + quoted.length]));
    const token: string = quoted ? '"' : matchAt(TOKEN, text, at);
    const closer = closers.at(-1);

    if (token === closer && (due === 'comma' || last === '{' || last === '[')) {
      closers.pop();
      due = 'comma';
    } else if (due === 'value' && (token === '{' || token === '[')) {
      closers.push(token === '{' ? '}' : ']');
      due = token === '{' ? 'name' : 'value';
    } else if (due === 'value' && /^["\w-]/.test(token)) due = 'comma';
    else if (due === 'name' && quoted) due = 'colon';
    else if (due === 'colon' && token === ':') due = 'value';
    else if (due === 'comma' && token === ',' && closer) due = closer === '}' ? 'name' : 'value';
    else return problem(faultBetween(due, last, text[at], space.includes('\n')));

    at += quoted ? quoted.length + 1 : token.length;
    last = token;
  }
}
