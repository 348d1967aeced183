import { GameError } from '@games/core';
import { InputError, readFlags, type Command } from './flags.js';
import { floodItCommand } from './flood-it.js';
import { hangmanCommand } from './hangman.js';
import type { Host } from './host.js';
import { robotRaceCommand } from './robot-race.js';
import { snowQuestCommand } from './snow-quest.js';
import { Departure, openTerminal, type Terminal } from './terminal.js';
import { defuse } from './text.js';

const BAD_INPUT = 2;
const COMMANDS = new Map<string, Command>([
  ['hangman', hangmanCommand],
  ['flood-it', floodItCommand],
  ['robot-race', robotRaceCommand],
  ['snow-quest', snowQuestCommand],
]);

function flagsOf(command: Command): Command['flags'] {
  return { seed: ['TEXT', 'The same seed deals the same game'], ...command.flags };
}

function help(commands: Iterable<[string, Command]>): string {
  const sections = [...commands].map(([name, command]) => {
    const flags = Object.entries(flagsOf(command)).map(
      ([flag, [value, meaning]]) => `  ${`--${flag} ${value}`.padEnd(20)}${meaning}`,
    );
    return [`${name}: ${command.summary}`, ...flags].join('\n');
  });
  return ['Usage: npm run play -- <game> [flags]', ...sections, 'Ctrl+D leaves.'].join('\n\n');
}

async function play(args: string[], terminal: Terminal, directory: string): Promise<void> {
  const [name = '', ...rest] = args;
  const command = COMMANDS.get(name);
  if (args.includes('--help') || args.includes('-h')) {
    terminal.draw(help(command ? [[name, command]] : COMMANDS));
  } else if (command) {
    await command.play(terminal, readFlags(rest, Object.keys(flagsOf(command))), directory);
  } else {
    const problem =
      name && !name.startsWith('-') ? `Unknown game "${name}".` : 'Name a game first.';
    throw new InputError(
      `${problem} The games are ${[...COMMANDS.keys()].join(', ')}. See --help.`,
    );
  }
}

/** Plays the game that `args` name, and returns the exit code. */
export async function run(args: string[], host: Host): Promise<number> {
  const terminal = openTerminal(host);
  try {
    await play(args, terminal, host.directory);
    return 0;
  } catch (error) {
    if (error instanceof Departure) return error.exitCode;
    if (!(error instanceof InputError || error instanceof GameError)) throw error;
    host.errors.write(`Error: ${defuse(error.message).replaceAll('\n', ' ')}\n`);
    return BAD_INPUT;
  } finally {
    terminal.close();
  }
}
