import {
  createFormatter,
  createInterpreter,
  createMatch,
  snowQuest,
  snowQuestLabels,
  type SnowQuestOptions,
  type SnowQuestReply,
  type SnowQuestView,
} from '@games/core';
import type { Command, Flags } from './flags.js';
import { words } from './labels.js';
import { createSaveFile } from './save-file.js';
import type { Terminal } from './terminal.js';

const SAVE_FILE = 'snow-quest.save.json';
const format = createFormatter(snowQuestLabels);

function tell(terminal: Terminal, { art, text }: SnowQuestReply): void {
  if (art) terminal.draw(`\n${art}`);
  terminal.say('', text);
}

function statusLine({ health, maxHealth, cold, maxCold, score }: SnowQuestView): string {
  const figures = [
    `${format('health')} ${health}/${maxHealth}`,
    `${format('cold')} ${cold}/${maxCold}`,
    `${format('score')} ${score}`,
  ];
  return `[${figures.join('  ')}]`;
}

async function play(terminal: Terminal, flags: Flags, directory: string): Promise<void> {
  const difficulty = flags.difficulty as SnowQuestOptions['difficulty'];
  const match = createMatch(snowQuest, { seed: flags.seed, difficulty });
  const interpreter = createInterpreter(match);
  const saveFile = createSaveFile(terminal, match, flags.save ?? SAVE_FILE, directory);

  tell(terminal, interpreter.intro());
  // A death is not the end of the conversation, since the player may undo, restore or restart.
  while (match.view.status !== 'won') {
    terminal.say('', statusLine(match.view));
    const command = await terminal.ask(words('questPrompt'));
    if (/^(q|quit)$/i.test(command)) return;
    const reply = interpreter.send(command);
    tell(terminal, reply);
    const isDone = reply.request && (await saveFile[reply.request]());
    if (isDone && reply.request === 'restore') tell(terminal, interpreter.intro());
  }
}

export const snowQuestCommand: Command = {
  summary: 'a text adventure in the snow',
  flags: {
    difficulty: ['LEVEL', 'easy, normal or hard (normal)'],
    save: ['FILE', `The file for save and restore (${SAVE_FILE})`],
  },
  play,
};
