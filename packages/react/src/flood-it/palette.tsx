import type { FloodItSurvey, FloodItView } from '@games/core/flood-it';
import type { ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { MARKS } from './shapes.js';
import { colorName, describeFlooded, type Words } from './words.js';

/** The key of each colour. */
export const COLOR_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

interface PaletteProps {
  view: FloodItView;
  survey: FloodItSurvey;
  t: Words;
  hinted: number | undefined;
  hasMarks: boolean;
  onPoint: (color: number | undefined) => void;
  onPlay: (color: number) => void;
  onToggleMarks: () => void;
}

/** The colour buttons, each with the number of cells that it would absorb. */
export function Palette(props: PaletteProps): ReactElement {
  const { view, survey, t, hasMarks, onPoint } = props;

  function leave(): void {
    onPoint(undefined);
  }

  return (
    <div className="gm-palette" data-marks={hasMarks || undefined}>
      <div
        className="gm-swatches"
        role="group"
        aria-label={t('colors')}
        data-pairs={Math.ceil(view.colors / 2)}
      >
        {survey.absorbs.map(({ length: count }, color) => {
          const isHeld = color === view.cells[0];
          return (
            <Button
              key={color}
              className="gm-swatch"
              data-paint={color}
              data-hinted={color === props.hinted || undefined}
              aria-label={t(isHeld ? 'heldColor' : 'wouldAbsorb', {
                color: colorName(color, t),
                count,
              })}
              aria-disabled={isHeld || undefined}
              aria-keyshortcuts={COLOR_KEYS[color]}
              onClick={() => {
                props.onPlay(color);
              }}
              onPointerMove={({ pointerType }) => {
                if (pointerType !== 'touch') onPoint(color);
              }}
              onFocus={() => {
                onPoint(color);
              }}
              onPointerLeave={leave}
              onBlur={leave}
            >
              <kbd>{COLOR_KEYS[color]}</kbd>
              <svg className="gm-marks gm:size-4" viewBox="-6 -6 12 12" aria-hidden>
                <path className="gm-mark" d={`M0 0${MARKS[color]}`} />
              </svg>
              {isHeld ? (
                <span className="gm:text-xs">{t('held')}</span>
              ) : (
                <span dir="ltr">+{count}</span>
              )}
            </Button>
          );
        })}
      </div>
      <div className="gm:flex gm:items-center gm:justify-between gm:text-sm gm:text-muted">
        {describeFlooded(view, t)}
        <Button
          className="gm-switch"
          role="switch"
          aria-checked={hasMarks}
          onClick={props.onToggleMarks}
        >
          {t('marks')}
        </Button>
      </div>
    </div>
  );
}
