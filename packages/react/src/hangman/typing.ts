import type { HangmanView } from '@games/core/hangman';
import { createContext, useEffect, useRef } from 'react';
import { useLatest } from '../kit/use-latest.js';

/** How long a sign that could still grow waits for its next key. */
export const PAUSE_MS = 1000;

// Thai and Lao have a vowel that Unicode calls a letter, though it joins the one before it.
const MARK = /^[\p{M}\u0e33\u0eb3]+$/u;

export const hasMarks = (sign: string): boolean => /.[\p{M}\u0e33\u0eb3]/u.test(sign);

/** Takes what was typed, wherever in the game the focus is. */
export const Typing = createContext<(text: string) => void>(() => undefined);

/** Whether the next key could turn a sign into another. */
function couldGrow(sign: string, letters: readonly string[]): boolean {
  const parts = sign.normalize('NFD');
  const marked = letters.filter(hasMarks);
  // A bare consonant waits even where no key begins with it, or its vowel would guess it by mistake.
  if (!hasMarks(sign)) return marked.length > 0;
  return marked.some((letter) => letter !== sign && letter.normalize('NFD').startsWith(parts));
}

/** Joins a letter and the marks typed after it, such as क and ि, into one guess. */
export function useSigns(view: HangmanView, guess: (sign: string) => void): (text: string) => void {
  const letters = view.letters.map(({ letter }) => letter);
  const latestGuess = useLatest(guess);
  const waiting = useRef('');
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function take(): string {
    const sign = waiting.current;
    clearTimeout(timer.current);
    waiting.current = '';
    return sign;
  }

  // What was typed at one word is no guess at the next.
  const keyboard = letters.join('');
  useEffect(() => () => void take(), [keyboard, view.status]);

  return (text) => {
    const before = take();
    const isMark = MARK.test(text);
    if (before && !isMark) guess(before);
    const sign = (isMark ? before + text : text).normalize();
    if (!couldGrow(sign, letters)) return guess(sign);
    waiting.current = sign;
    timer.current = setTimeout(() => latestGuess()(take()), PAUSE_MS);
  };
}
