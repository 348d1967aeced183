import { createInterpreter, loadMatch, snowQuest } from '@games/core';
import type { Card } from './card.js';
import { poll } from './engine.js';

/** Does something, and waits for the game to answer it. */
async function heed(card: Card, act: () => Promise<void>) {
  const before = await card.said();
  await act();
  await poll(card.said).not.toBe(before);
}

const press = (card: Card, name: string) => heed(card, () => card.press(name));

const command = (card: Card, text: string) => heed(card, () => card.fill('Command', `${text}\n`));

/** One turn of each game. None takes a hint, which a room may refuse. */
export const TURNS = {
  Hangman: (card: Card) => press(card, '\\p{L}'),
  FloodIt: (card: Card) => press(card, '\\w+: absorbs [1-9].*'),
  SnowQuest: (card: Card) => command(card, 'wait. wait. wait. wait'),
  async RobotRace(card: Card) {
    if (await card.has('Start the race')) {
      await card.press('Two players');
      await press(card, 'Start the race');
    }
    await press(card, 'Diag');
  },
};

/** Types the command that Node's hint gives for the stored quest. These lead to the win. */
export async function followHint(card: Card, save: string) {
  const { text } = createInterpreter(loadMatch(snowQuest, save)).send('hint');
  await command(card, [...text.matchAll(/["“](.+?)["”]/g)].at(-1)[1]);
}

export async function playToEnd(card: Card, turn: (card: Card) => Promise<void>) {
  await poll(card.state).toBe('playing');
  while ((await card.state()) === 'playing') await turn(card);
  await poll(() => card.has('Play again')).toBe(true);
}
