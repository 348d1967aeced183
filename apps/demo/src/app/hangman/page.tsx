import type { ReactElement } from 'react';
import { HangmanPlayground } from '../../games/hangman/playground.js';
import { gameMetadata, GamePage } from '../../playground/game-page.js';

export const metadata = gameMetadata('hangman');

const RULES = {
  'The aim':
    'Find the secret word, one letter at a time. Spaces, digits and punctuation show from the start.',
  'A guess':
    'Type a letter or press its key. If the word has it, it shows wherever it belongs. A repeated guess costs nothing.',
  'The end':
    'Find every letter to win. The sixth incorrect guess loses, unless the options set another limit.',
  Accents:
    'A plain letter finds its accented forms, except those that the language counts as letters of their own, such as ñ in Spanish.',
};

export default function HangmanPage(): ReactElement {
  return <GamePage id="hangman" Playground={HangmanPlayground} rules={RULES} />;
}
