import type { HangmanView } from '@games/core/hangman';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { scriptOf, type Wording } from './word.js';

interface KeyboardProps {
  view: HangmanView;
  t: Wording;
  onGuess: (letter: string) => void;
  onMouseGuess: () => void;
}

/** One tab stop, with the arrow keys moving along the letters. */
export function Keyboard({ view, t, onGuess, onMouseGuess }: KeyboardProps): ReactElement {
  const [focused, setFocused] = useState(0);
  const { lang, dir } = scriptOf(view);
  const { length } = view.letters;
  const stop = focused % length;

  function onKeyDown(event: KeyboardEvent): void {
    const forward = dir === 'rtl' ? -1 : 1;
    const step = { ArrowRight: forward, ArrowLeft: -forward, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    (event.currentTarget.children[(stop + step + length) % length] as HTMLElement).focus();
  }

  return (
    <div
      className="gm-keys"
      role="toolbar"
      aria-label={t('keyboard')}
      dir={dir}
      onKeyDown={onKeyDown}
    >
      {view.letters.map(({ letter, state }, index) => (
        <Button
          key={letter}
          className="gm-key"
          data-state={state}
          aria-label={state === 'unused' ? undefined : t(`${state}Key`, { letter })}
          aria-disabled={state !== 'unused' || undefined}
          tabIndex={index === stop ? 0 : -1}
          onFocus={() => {
            setFocused(index);
          }}
          onClick={(event) => {
            if ((event.nativeEvent as PointerEvent).pointerType === 'mouse') onMouseGuess();
            onGuess(letter);
          }}
        >
          <span lang={lang}>{letter}</span>
        </Button>
      ))}
    </div>
  );
}
