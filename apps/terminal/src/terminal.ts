import { createInterface } from 'node:readline';
import type { Host } from './host.js';
import { defuse, wrap } from './text.js';

const WIDEST_PROSE = 80;
const INTERRUPTED = 130;

/** Thrown by `ask` when the player has left: by Ctrl+D, Ctrl+C or a closed pipe. */
export class Departure extends Error {
  constructor(readonly exitCode: number) {
    super('The player has left.');
  }
}

/** A conversation with the player. */
export interface Terminal {
  readonly hasColor: boolean;
  /** Prints prose, which may hold anyone's text. */
  say(...lines: string[]): void;
  /** Prints the app's own art just as it is, colours included. */
  draw(art: string): void;
  /** The next line of input, trimmed. Throws `Departure` when there is none. */
  ask(question: string): Promise<string>;
  close(): void;
}

export function openTerminal({ input, output, env }: Host): Terminal {
  const isInteractive = Boolean(input.isTTY && output.isTTY);
  const reader = createInterface({
    input,
    ...(isInteractive && { output }),
    terminal: isInteractive,
    crlfDelay: Infinity,
  });
  // Made at once, so that it queues the lines that arrive before they are asked for.
  const answers = reader[Symbol.asyncIterator]();
  let isOpen = true;
  let stop: Error | undefined;

  function stopWith(reason: Error): void {
    stop ??= reason;
    reader.close();
  }
  reader.on('close', () => (isOpen = false));
  reader.on('SIGINT', () => stopWith(new Departure(INTERRUPTED)));
  output.on('error', (error: NodeJS.ErrnoException) =>
    stopWith(error.code === 'EPIPE' ? new Departure(0) : error),
  );

  function draw(art: string): void {
    if (output.writable) output.write(`${art}\n`);
  }

  function say(...lines: string[]): void {
    for (const line of lines.map(defuse)) {
      draw(output.columns ? wrap(line, Math.min(output.columns, WIDEST_PROSE)) : line);
    }
  }

  async function ask(question: string): Promise<string> {
    if (isInteractive && isOpen) {
      reader.setPrompt(`${defuse(question)} `);
      reader.prompt();
    } else if (isInteractive) output.write(`${defuse(question)} `);
    else say(question);
    const answer = await answers.next();
    if (!answer.done && !stop) return answer.value.trim();
    // The shell's own prompt starts on a fresh line.
    if (isInteractive) draw('');
    throw stop ?? new Departure(0);
  }

  const hasColor = Boolean(output.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
  return { hasColor, say, draw, ask, close: () => reader.close() };
}

/** Asks until `read` makes something of the answer, with `advice` after each that it cannot. */
export async function insist<Value>(
  terminal: Terminal,
  question: string,
  advice: string,
  read: (answer: string) => Value | undefined,
): Promise<Value> {
  for (;;) {
    const value = read(await terminal.ask(question));
    if (value !== undefined) return value;
    terminal.say(advice);
  }
}

/** The first choice that starts with the answer, in any letter case. */
export function choose<Choice extends string>(
  answer: string,
  choices: readonly Choice[],
): Choice | undefined {
  return answer ? choices.find((choice) => choice.startsWith(answer.toLowerCase())) : undefined;
}
