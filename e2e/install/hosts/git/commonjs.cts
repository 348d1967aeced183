import { createMatch } from 'games/core';
import { floodIt } from 'games/core/flood-it';
import type { HangmanProps } from 'games/react';

// @ts-expect-error A letter is not a colour.
createMatch(floodIt).play('a');
// @ts-expect-error A word is text.
export const props: HangmanProps = { word: 7 };
