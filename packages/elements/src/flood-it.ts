import { FloodIt } from '@games/react/flood-it';
import { flag, number, text, type Reader } from './attributes.js';
import { defineTag } from './define-tag.js';

const numberOrNone: Reader = (value, attribute) =>
  value === 'none' || value === 'null' ? null : number(value, attribute);

defineTag('games-flood-it', {
  Card: FloodIt,
  table: 'floodItLabels',
  attributes: {
    size: number,
    width: number,
    height: number,
    colors: number,
    difficulty: text,
    moveLimit: numberOrNone,
    board: text,
    marks: flag,
  },
});
