'use client';

import { surveyBoard } from '@games/core/flood-it';
import { useMemo, type ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { definePart, Part } from '../kit/parts/part.js';
import { useFloodIt } from './context.js';
import { MARKS } from './shapes.js';
import { COLOR_KEYS, describeFlooded } from './words.js';

/** How far the stylesheet makes a button's drawing reach past each edge. */
const FACE_BLEED_PX = 60;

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
      <span className="gm-face" dir="ltr" translate="no" aria-hidden>
        <svg>
          <rect className="gm-cells" width="100%" height="100%" />
          <svg className="gm-marks" x="50%" y="50%" width=".9em" height=".9em" viewBox="0 0 12 12">
            <path className="gm-mark" d={`M0-7${MARKS[color]}`} />
          </svg>
          {!isHeld && (
            <text className="gm-digit" x={FACE_BLEED_PX} y={FACE_BLEED_PX} dx=".7em" dy="1.1em">
              {COLOR_KEYS[color]}
            </text>
          )}
          <text className="gm-count" x="50%" y="50%" dy=".35em">
            {isHeld ? t('held') : `+${count}`}
          </text>
        </svg>
      </span>
    </Button>
  );
}
