import {
  createFormatter,
  createInterpreter,
  createSnowQuestSession,
  snowQuestLabels,
  type SnowQuestOptions,
  type SnowQuestReply,
  type SnowQuestView,
} from '@games/core';
import type { Command, Flags } from './flags.js';
import { words } from './labels.js';
import { createSaveFile } from './save-file.js';
import { answerTo } from './session.js';
import type { Terminal } from './terminal.js';

const SAVE_FILE = 'snow-quest.save.json';
const format = createFormatter(snowQuestLabels);

function tell(terminal: Terminal, { art, text }: SnowQuestReply): void {
  if (art) terminal.draw(`\n${art}`);
  terminal.say('', text);
}

function statusLine({ health, maxHealth, coldGauge, maxCold, score }: SnowQuestView): string {
  const figures = [
    `${format('health')} ${health}/${maxHealth}`,
    `${format('cold')} ${coldGauge}/${maxCold}`,
    `${format('score')} ${score}`,
  ];
  return `[${figures.join('  ')}]`;
}

async function play(terminal: Terminal, flags: Flags, directory: string): Promise<void> {
  const difficulty = flags.difficulty as SnowQuestOptions['difficulty'];
  const session = createSnowQuestSession({
    options: { seed: flags.seed, difficulty },
    slot: false,
  });
  await session.start();
  const saveFile = createSaveFile(terminal, session.match, flags.save ?? SAVE_FILE, directory);
  // The transcript has the same words, but no picture.
  const tellIntro = (): void => tell(terminal, createInterpreter(session.match).intro());

  tellIntro();
  // A death is not the end of the conversation, since the player may undo, restore or restart.
  while (session.state.view.status !== 'won') {
    terminal.say('', statusLine(session.state.view));
    const text = await terminal.ask(words('questPrompt'));
    if (/^(q|quit)$/i.test(text)) return;
    for (const event of answerTo(session, { type: 'say', text })) {
      if (event.type !== 'reply') continue;
      const { reply, outcome } = event;
      if (outcome === 'tooLateToSave') {
        terminal.say('', words(outcome));
        continue;
      }
      tell(terminal, reply);
      const isDone = reply.request && (await saveFile[reply.request]());
      if (isDone && reply.request === 'restore') tellIntro();
    }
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
