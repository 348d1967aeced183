'use client';

import type {
  hangman,
  hangmanLabels,
  HangmanListEnd,
  HangmanOptions,
  HangmanResult,
  HangmanRun,
} from '@games/core/hangman';
import type { Session } from '@games/core/session';
import type { GameProps } from '../kit/props.js';
import { withStandIn } from '../kit/room/stand-in.js';
import { useRoot, type RootValue } from '../kit/root/context.js';

/** The props of `<Hangman/>`. */
export interface HangmanProps
  extends
    HangmanOptions,
    GameProps<typeof hangman, typeof hangmanLabels, HangmanRun, never, HangmanListEnd> {
  /** What the misses do: draw a figure on the gallows (the default), or melt a snowman. */
  drawing?: 'gallows' | 'snowman' | undefined;
  /** The order of the keys: the alphabet's (the default), or the rows of the locale's keyboard. */
  keyboard?: 'alphabet' | 'layout' | undefined;
  /** Called after the last word of the list, with how each word went. */
  onListEnd?: ((list: { results: HangmanResult[] }) => void) | undefined;
}

type Run = Session<typeof hangman, HangmanRun, never, HangmanListEnd>;

export type HangmanRoot = RootValue<Run, typeof hangmanLabels, HangmanProps>;

export function useHangman(): HangmanRoot {
  return useRoot<HangmanRoot>('hangman');
}

/** The session of the `Root` around this component, which renders again when its state changes. */
export function useSession(): Run {
  return withStandIn(useHangman());
}

/** Whether this is a room's setter or spectator, to whom nothing may be said as "you". */
export function isOnlooker({ state: { room } }: HangmanRoot): boolean {
  return !!room && (room.seat === null || room.seat === room.setter);
}

/** Focuses the field over the word, which alone gets the letters of dead keys and input methods. */
export function focusLetterField({ rootRef }: HangmanRoot): void {
  rootRef.current?.querySelector<HTMLElement>('.gm-letter-field')?.focus({ preventScroll: true });
}
