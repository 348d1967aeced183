'use client';

import { useState, type KeyboardEvent } from 'react';
import { Button } from '../kit/button.js';
import { inertIf } from '../kit/focus.js';
import { definePart, Part } from '../kit/parts/part.js';
import { focusLetterField, useHangman } from './context.js';
import { scriptOf } from './word.js';

/** The letter keys. They are one tab stop, with the arrow keys moving along them. */
export const Pad = definePart(function Pad(host) {
  const root = useHangman();
  const { session, t } = root;
  const { view, offers, room } = root.state;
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
    <Part name="pad" inert={inertIf(!!room?.isSetting)} {...host}>
      <div
        className="gm-keys"
        data-many={length > 28 || undefined}
        role="toolbar"
        aria-label={t('keyboard')}
        dir={dir}
        translate="no"
        onKeyDown={onKeyDown}
      >
        {view.letters.map(({ letter, state }, index) => (
          <Button
            key={letter}
            part="key"
            data-state={state}
            aria-label={state === 'unused' ? undefined : t(`${state}Key`, { letter })}
            aria-disabled={state !== 'unused' || !offers.play || undefined}
            tabIndex={index === stop ? 0 : -1}
            onFocus={() => {
              setFocused(index);
            }}
            onClick={(event) => {
              if ((event.nativeEvent as PointerEvent).pointerType === 'mouse')
                focusLetterField(root);
              session.send({ type: 'play', move: letter });
            }}
          >
            <span lang={lang}>{letter}</span>
          </Button>
        ))}
      </div>
    </Part>
  );
});
