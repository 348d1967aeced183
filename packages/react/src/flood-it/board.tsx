'use client';

import { surveyBoard } from '@games/core/flood-it';
import { useMemo, type ReactElement, type SyntheticEvent } from 'react';
import { definePart, Part } from '../kit/parts/part.js';
import { useFloodIt } from './context.js';
import { Colors, isDense, Marks, Picture, Preview } from './layers.js';
import { outline } from './shapes.js';
import { useWaterfall } from './use-waterfall.js';
import { Shore, Waterfall } from './waterfall.js';

/** The stylesheet shrinks the board from this many pixels a side, so that it keeps its shape. */
const LARGEST_PX = 1200;

/** The cells, with the waterfall, the preview of a colour, and the picture of a won game. */
export const Board = definePart(function Board(host) {
  return (
    <Part name="board" {...host}>
      <Cells />
    </Part>
  );
});

function colorUnder({ target }: SyntheticEvent): number | undefined {
  const { paint } = (target as SVGElement).dataset;
  return paint === undefined ? undefined : Number(paint);
}

function Cells(): ReactElement {
  const { session, state, exhibit, pointed, setPointed, hasMarks, colorName, t } = useFloodIt();
  const { view } = exhibit ?? state;
  const { width, height, held, cells } = view;
  const survey = useMemo(() => surveyBoard(view), [view]);
  const shore = useMemo(
    () => outline(view, (cell) => survey.distances[cell] !== -1),
    [view, survey],
  );
  const [before, completeWaterfall] = useWaterfall();

  const previewed = state.can.play ? (pointed ?? state.hinted) : exhibit?.hinted;
  const caught = survey.absorbs[previewed ?? -1];
  const wonSave = !exhibit && !before && view.status === 'won' && state.save;
  const name = t('board', { width, height, held, total: cells.length, color: colorName(cells[0]) });
  const scale = LARGEST_PX / Math.max(width, height);

  return (
    <svg
      className="gm-board"
      viewBox={`0 0 ${width} ${height}`}
      width={width * scale}
      height={height * scale}
      role="img"
      aria-label={wonSave ? `${name} ${t('picture')}` : name}
      data-phase={before ? 'flooding' : 'waiting'}
      data-marks={hasMarks || undefined}
      data-dense={isDense(view) || undefined}
      onPointerMove={(event) => {
        // A finger never leaves, so its preview would stay.
        if (event.pointerType !== 'touch') setPointed(colorUnder(event));
      }}
      onPointerLeave={() => {
        setPointed();
      }}
      onClick={(event) => {
        const move = colorUnder(event);
        completeWaterfall();
        if (move !== undefined && state.can.play) session.send({ type: 'play', move });
      }}
    >
      <Colors view={view} survey={survey} />
      <g pointerEvents="none">
        {before ? (
          <Waterfall
            key={view.movesUsed}
            before={before}
            view={view}
            distances={survey.distances}
            onEnd={completeWaterfall}
          />
        ) : (
          <>
            <Shore path={shore} />
            {!view.movesUsed && !hasMarks && (
              <circle className="gm-source" data-paint={cells[0]} cx={0.5} cy={0.5} r={0.16} />
            )}
            {!!caught?.length && <Preview view={view} cells={caught} />}
          </>
        )}
        <Marks view={view} survey={survey} />
        {wonSave && <Picture save={wonSave} />}
      </g>
    </svg>
  );
}
