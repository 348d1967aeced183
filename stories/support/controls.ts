import type { ArgTypes } from '@storybook/react-vite';
import { LANGUAGES } from './language.js';

// Storybook's "Set" button begins with '', 0 or {}, which most options refuse. These have none.
type Control = ArgTypes[string];

/** A slider over the values that a prop accepts. */
export const between = (min: number, max: number, step = 1): Control => ({
  control: { type: 'range', min, max, step },
});

/** A menu of working values. */
export const oneOf = (...options: unknown[]): Control => ({ control: 'select', options });

/** A menu of working values, each under a name. */
export const named = (mapping: Record<string, unknown>): Control => ({
  ...oneOf(...Object.keys(mapping)),
  mapping,
});

/** The controls of the props that every card has. */
export const commonControls = {
  seed: { control: 'text' },
  daily: named({ today: true, '2024-02-29': '2024-02-29' }),
  storageKey: oneOf('my-game', 'another-game'),
  lang: oneOf(...LANGUAGES),
  labels: { control: 'object' },
  controls: { control: 'object' },
  match: { control: false },
  session: { control: false },
  storage: { control: false },
  backup: { control: false },
  calendar: { control: false },
  share: { control: false },
} satisfies ArgTypes;
