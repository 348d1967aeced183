import { checkChoice } from '@games/core/engine';
import type { AttributeKind, Props } from './attributes.js';
import { DAILY_ATTRIBUTES, foldDaily } from './daily.js';

/** The attributes that every tag takes, by the name of their property. */
export const COMMON_ATTRIBUTES: Record<string, AttributeKind> = {
  seed: 'text',
  ...DAILY_ATTRIBUTES,
  storageKey: 'text',
  controls: 'json',
  labels: 'json',
  theme: 'text',
  fit: 'flag',
  autoFocus: 'flag',
  loading: (text, attribute) => checkChoice(attribute, text, ['eager', 'lazy']),
};

/** The props that text cannot express, which every tag takes as properties only. */
export const COMMON_PROPERTIES = [
  'match',
  'session',
  'storage',
  'backup',
  'calendar',
  'share',
  'onMove',
  'onEnd',
  'onEvent',
];

/** Turns the common attributes into the card's props, where the two differ. */
export function toCardProps(given: Props): Props {
  return { ...foldDaily(given), loading: undefined };
}
