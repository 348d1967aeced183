'use client';

import { surveyBoard } from '@games/core/flood-it';
import { useMemo, type ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { definePart, Part } from '../kit/parts/part.js';
import { useFloodIt } from './context.js';
import { MARKS } from './shapes.js';
import { COLOR_KEYS, describeFlooded } from './words.js';

/** The colour buttons, how much is flooded, and the switch for marks. A spectator has no buttons. */
export const Pad = definePart(function Pad(host) {
  const { state, hasMarks, setMarks, t } = useFloodIt();
  const { view } = state;
  const { absorbs } = useMemo(() => surveyBoard(view), [view]);

  return (
    <Part name="pad" {...host}>
      <div className="gm-palette" data-marks={hasMarks || undefined}>
        {state.room?.seat !== null && (
          <div
            className="gm-swatches"
            role="group"
            aria-label={t('colors')}
            data-pairs={Math.ceil(view.colors / 2)}
          >
            {absorbs.map((cells, color) => (
              <Swatch key={color} color={color} count={cells.length} />
            ))}
          </div>
        )}
        <div className="gm:flex gm:items-center gm:justify-between gm:text-sm gm:text-muted">
          <span>{describeFlooded(view, t)}</span>
          <Button
            part="switch"
            role="switch"
            aria-checked={hasMarks}
            onClick={() => {
              setMarks(!hasMarks);
            }}
          >
            {t('marks')}
          </Button>
        </div>
      </div>
    </Part>
  );
});

/** A colour's button, with the number of cells that it would absorb. */
function Swatch({ color, count }: { color: number; count: number }): ReactElement {
  const { session, state, setPointed, colorName, t } = useFloodIt();
  const isHeld = color === state.view.cells[0];
  const isHinted = color === state.hinted;

  function leave(): void {
    setPointed();
  }

  return (
    <Button
      part="color"
      data-state={isHeld ? 'held' : isHinted ? 'hinted' : 'open'}
      data-paint={color}
      data-hinted={isHinted || undefined}
      aria-label={t(isHeld ? 'heldColor' : 'wouldAbsorb', { color: colorName(color), count })}
      aria-disabled={isHeld || undefined}
      aria-keyshortcuts={COLOR_KEYS[color]}
      onClick={() => {
        session.send({ type: 'play', move: color });
      }}
      onPointerMove={({ pointerType }) => {
        if (pointerType !== 'touch') setPointed(color);
      }}
      onFocus={() => {
        setPointed(color);
      }}
      onPointerLeave={leave}
      onBlur={leave}
    >
      {/* Painted as the cells are, so that whatever darkens or prints a page treats both alike. */}
      <svg className="gm-face" aria-hidden>
        <rect className="gm-cells" width="100%" height="100%" />
      </svg>
      <kbd translate="no">{COLOR_KEYS[color]}</kbd>
      <svg className="gm-marks" viewBox="-6 -6 12 12" aria-hidden>
        <path className="gm-mark" d={`M0 0${MARKS[color]}`} />
      </svg>
      {isHeld ? <small>{t('held')}</small> : <span dir="ltr" translate="no">{`+${count}`}</span>}
    </Button>
  );
}
