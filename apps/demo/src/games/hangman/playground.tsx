'use client';

import type { ReactElement } from 'react';
import { Playground, type PlaygroundFrame } from '../../playground/playground.js';
import { SPEC } from './spec.js';
import { WordsPanel } from './words-panel.js';

const WITH_PANEL = { ...SPEC, panel: { title: 'Your own words', Panel: WordsPanel } };

export function HangmanPlayground(frame: PlaygroundFrame): ReactElement {
  return <Playground spec={WITH_PANEL} {...frame} />;
}
