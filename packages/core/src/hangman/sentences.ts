import type { Formatter } from '../engine/wording.js';
import type { hangmanLabels } from './labels.js';
import type { HangmanEvent, HangmanSetup } from './types.js';

type Format = Formatter<typeof hangmanLabels>;

/** What follows the welcome: the kind of secret, and how many incorrect guesses are allowed. */
export function describeHangmanIntro(
  setup: Pick<HangmanSetup, 'maxMisses' | 'defaultWords'>,
  format: Format,
): string {
  const count = setup.maxMisses;
  const secret = format(setup.defaultWords ? 'introNames' : 'introWords');
  return `${secret} ${format(count === 6 ? 'introSixMisses' : 'introMisses', { count })}`;
}

/** The sentence for a guess. Its `{count}` is the tiles that a hit found, or what a miss leaves. */
export function describeHangmanEvent(event: HangmanEvent, format: Format): string {
  const { type, letter, count, missesLeft } = event;
  return format(type, { letter, count: type === 'hit' ? count : missesLeft });
}
