import { parseArgs } from 'node:util';
import type { Terminal } from './terminal.js';

/** Something wrong with a flag or a file, said in one line. */
export class InputError extends Error {}

/** The value of each flag that was given. */
export type Flags = Readonly<Record<string, string | undefined>>;

/** One game, as the terminal plays it. */
export interface Command {
  readonly summary: string;
  /** For each flag, what its value is called and what it does. */
  readonly flags: Readonly<Record<string, readonly [value: string, meaning: string]>>;
  play(terminal: Terminal, flags: Flags, directory: string): Promise<void>;
}

export function readFlags(args: string[], names: string[]): Flags {
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' as const }]));
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const allowed = `The flags are ${names.map((name) => `--${name}`).join(', ')}.`;
  const flags: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind === 'positional')
      throw new InputError(`Unexpected "${token.value}". ${allowed}`);
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!names.includes(name)) throw new InputError(`Unknown flag ${rawName}. ${allowed}`);
    if (value === undefined || (!inlineValue && value.startsWith('--'))) {
      throw new InputError(`${rawName} needs a value.`);
    }
    flags[name] = value;
  }
  return flags;
}

/** A flag's value as a number. The game itself checks the range. */
export function numberFlag(flags: Flags, name: string): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InputError(`--${name} must be a number, but is "${text}".`);
}
