import type { ReactElement } from 'react';
import { FloodItPlayground } from '../../games/flood-it/playground.js';
import { gameMetadata, GamePage } from '../../playground/game-page.js';

export const metadata = gameMetadata('flood-it');

const RULES = {
  'The aim':
    'You hold the top-left cell, and all of its colour that join it by a side. Make the whole board one colour.',
  'A move':
    'Pick a colour, by a cell, a button or a number key. Your area turns that colour and absorbs the neighbours that share it.',
  'The limit':
    'Par is the length of the solver’s own solution. The limit is a half, a quarter or a tenth above it, so every board can be won.',
  'The end':
    'One colour within the limit wins, the last move included. The r key deals a new board.',
};

export default function FloodItPage(): ReactElement {
  return <GamePage id="flood-it" Playground={FloodItPlayground} rules={RULES} />;
}
