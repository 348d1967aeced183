'use client';

import type { HangmanKey } from '@games/core/hangman';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { inertIf } from '../kit/focus.js';
import { definePart, Part } from '../kit/parts/part.js';
import { focusLetterField, useHangman } from './context.js';
import { keyAfter, keyRows } from './key-rows.js';
import { hasMarks } from './typing.js';
import { scriptOf } from './word.js';

// The stylesheet has a shape of pad for each of these counts of keys, and of rows.
const KEY_COUNTS = [27, 28, 36, 50, 60];
const ROW_COUNTS = [4, 6, 8];

/** The letter keys. They are one tab stop, with the arrow keys moving between them. */
export const Pad = definePart(function Pad(host) {
  const root = useHangman();
  const { session, props, t } = root;
  const { view, offers, room } = root.state;
  const [focused, setFocused] = useState('');
  const keys = new Map(view.letters.map((key) => [key.letter, key]));
  const letters = [...keys.keys()];
  const fixedRows = keyRows(letters, view.locale, props.keyboard);
  const rows = fixedRows ?? [letters];
  const stop = keys.has(focused) ? focused : rows[0]?.[0];
  const { lang, dir: reading } = scriptOf(view);
  // A keyboard is the same way round in any language.
  const dir = fixedRows ? 'ltr' : reading;

  function onKeyDown(event: KeyboardEvent): void {
    const forward = dir === 'rtl' ? -1 : 1;
    const along = { ArrowRight: forward, ArrowLeft: -forward }[event.key] ?? 0;
    const down = { ArrowDown: 1, ArrowUp: -1 }[event.key] ?? 0;
    if (!(along || down) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = keyAfter(rows, focused, along, down);
    [...event.currentTarget.querySelectorAll('button')][
      rows.flat().filter(Boolean).indexOf(next)
    ]?.focus();
  }

  const drawKey = ({ letter, state }: HangmanKey): ReactElement => (
    <Button
      key={letter}
      part="key"
      data-state={state}
      aria-label={state === 'unused' ? undefined : t(`${state}Key`, { letter })}
      aria-disabled={state !== 'unused' || !offers.play || undefined}
      tabIndex={letter === stop ? 0 : -1}
      onFocus={() => {
        setFocused(letter);
      }}
      onClick={(event) => {
        if ((event.nativeEvent as PointerEvent).pointerType === 'mouse') focusLetterField(root);
        session.send({ type: 'play', move: letter });
      }}
    >
      <span lang={lang}>{letter}</span>
    </Button>
  );

  return (
    <Part name="pad" inert={inertIf(!!room?.isSetting)} {...host}>
      <div
        className="gm-keys"
        data-rows={fixedRows && (ROW_COUNTS.find((count) => count >= rows.length) ?? 8)}
        data-keys={fixedRows ? undefined : (KEY_COUNTS.find((count) => count >= keys.size) ?? 60)}
        data-marks={letters.some(hasMarks) || undefined}
        role="toolbar"
        aria-label={t('keyboard')}
        dir={dir}
        translate="no"
        onKeyDown={onKeyDown}
      >
        {rows.map((row, index) => (
          <div key={index}>
            {row.map((letter = '', place) => {
              const key = keys.get(letter);
              return key ? drawKey(key) : <span key={place} />;
            })}
          </div>
        ))}
      </div>
    </Part>
  );
});
