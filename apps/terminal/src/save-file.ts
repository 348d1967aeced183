import { canonicalJson, GameError, loadMatch, snowQuest, type Match } from '@games/core';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readFile, writeFile } from './files.js';
import { InputError } from './flags.js';
import { words } from './labels.js';
import { choose, insist, type Terminal } from './terminal.js';

type Quest = Match<typeof snowQuest>;

/** Carries out SnowQuest's requests. Each says whether it succeeded. */
export type SaveFile = Record<'save' | 'restore', () => Promise<boolean>>;

function openSave(file: string): Quest {
  const text = readFile(file).toString();
  try {
    return loadMatch(snowQuest, text);
  } catch (error) {
    throw error instanceof GameError ? new InputError(words('notASave', { file })) : error;
  }
}

export function createSaveFile(
  terminal: Terminal,
  match: Quest,
  name: string,
  directory: string,
): SaveFile {
  let file = resolve(directory, name);

  async function mayReplace(): Promise<boolean> {
    if (canonicalJson(openSave(file).setup) === canonicalJson(match.setup)) return true;
    const question = words('replaceSave', { file });
    const answer = await insist(terminal, question, words('yesOrNo'), (text) =>
      choose(text, ['yes', 'no']),
    );
    return answer === 'yes';
  }

  async function save(): Promise<void> {
    if (existsSync(file) && !(await mayReplace())) throw new InputError(words('notSaved'));
    writeFile(file, match.save());
    terminal.say(words('saved', { file }));
  }

  function restore(): void {
    match.load(readFile(file).toString());
    terminal.say(words('restored', { file }));
  }

  /** A file that will not do never costs the player the game: they may name another. */
  async function attempt(act: () => Promise<void> | void): Promise<boolean> {
    const first = file;
    for (;;) {
      try {
        await act();
        return true;
      } catch (error) {
        if (!(error instanceof InputError || error instanceof GameError)) throw error;
        terminal.say(error.message);
      }
      const other = await terminal.ask(words('askOtherFile'));
      file = other ? resolve(directory, other) : first;
      if (!other) return false;
    }
  }

  return { save: () => attempt(save), restore: () => attempt(restore) };
}
