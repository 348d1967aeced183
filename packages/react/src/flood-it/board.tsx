import type { FloodItSurvey, FloodItView } from '@games/core/flood-it';
import { memo, useMemo, type PointerEvent, type ReactElement, type SyntheticEvent } from 'react';
import { fill, outline, stamp } from './shapes.js';
import { Shore, Waterfall } from './waterfall.js';
import { colorName, type Words } from './words.js';

/** Past this many cells a side, marks on every cell would be mere noise, and lines are thinner. */
const MOST_ROOMY_SIDE = 40;

interface Surveyed {
  view: FloodItView;
  survey: FloodItSurvey;
}

interface BoardProps extends Surveyed {
  t: Words;
  /** The view that a running waterfall is washing away. */
  before: FloodItView | undefined;
  /** The colour whose catch is shown. */
  previewed: number | undefined;
  hasMarks: boolean;
  onPoint: (color: number | undefined) => void;
  onPlay: (color: number) => void;
  onWaterfallEnd: () => void;
}

const isDense = ({ width, height }: FloodItView): boolean =>
  Math.max(width, height) > MOST_ROOMY_SIDE;

function colorUnder({ target }: SyntheticEvent): number | undefined {
  const { paint } = (target as SVGElement).dataset;
  return paint === undefined ? undefined : Number(paint);
}

function Colors({ view, survey }: Surveyed): ReactElement {
  return (
    <>
      {survey.absorbs.map((_, color) => (
        <path
          key={color}
          className="gm-cells"
          data-paint={color}
          d={fill(view, (cell) => view.cells[cell] === color)}
        />
      ))}
    </>
  );
}

/** Always drawn, and shown by the stylesheet, which alone knows of forced colours. */
function Marks({ view, survey }: Surveyed): ReactElement {
  // The held area has one mark, in the corner, so it stands out from the rest in any light.
  const marked = isDense(view)
    ? [0, ...survey.absorbs.flat()]
    : [...view.cells.keys()].filter((cell) => (survey.distances[cell] as number) < 1);
  return (
    <g className="gm-marks" transform="scale(.05)">
      {survey.absorbs.map((_, color) => {
        const cells = marked.filter((cell) => view.cells[cell] === color);
        return (
          <path key={color} className="gm-mark" data-paint={color} d={stamp(view, color, cells)} />
        );
      })}
    </g>
  );
}

function Preview({ view, cells }: { view: FloodItView; cells: readonly number[] }): ReactElement {
  const caught = new Set(cells);
  const isCaught = (cell: number): boolean => caught.has(cell);
  return (
    <g className="gm-preview">
      <path className="gm-foam" d={fill(view, isCaught)} />
      <Shore path={outline(view, isCaught)} />
    </g>
  );
}

function Tick({ view: { width, height, cells } }: { view: FloodItView }): ReactElement {
  return (
    <path
      className="gm-mark gm-flooded"
      data-paint={cells[0]}
      transform={`translate(${width / 2} ${height / 2}) scale(${Math.min(width, height) / 56})`}
      pathLength={1}
      d="M-7 .5l5 5 9-11"
    />
  );
}

// Pointing redraws only the preview.
const StillColors = /* @__PURE__ */ memo(Colors);
const StillMarks = /* @__PURE__ */ memo(Marks);

export function Board(props: BoardProps): ReactElement {
  const { view, survey, before, previewed, t, onPoint } = props;
  const { width, height, held, cells } = view;
  const caught = survey.absorbs[previewed ?? -1];
  const shore = useMemo(
    () => outline(view, (cell) => survey.distances[cell] !== -1),
    [view, survey],
  );

  function point(event: PointerEvent): void {
    // A finger never leaves, so its preview would stay.
    if (event.pointerType !== 'touch') onPoint(colorUnder(event));
  }

  return (
    <svg
      className="gm-board"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={t('board', {
        width,
        height,
        held,
        total: cells.length,
        color: colorName(cells[0], t),
      })}
      data-phase={before ? 'flooding' : 'waiting'}
      data-marks={props.hasMarks || undefined}
      data-tall={height > width || undefined}
      data-dense={isDense(view) || undefined}
      onPointerMove={point}
      onPointerLeave={() => {
        onPoint(undefined);
      }}
      onClick={(event) => {
        const color = colorUnder(event);
        if (color !== undefined) props.onPlay(color);
      }}
    >
      <StillColors view={view} survey={survey} />
      <g pointerEvents="none">
        {before ? (
          <Waterfall
            key={view.movesUsed}
            before={before}
            view={view}
            distances={survey.distances}
            onEnd={props.onWaterfallEnd}
          />
        ) : (
          <>
            <Shore path={shore} />
            {!view.movesUsed && !props.hasMarks && (
              <circle className="gm-source" data-paint={cells[0]} cx={0.5} cy={0.5} r={0.16} />
            )}
            {!!caught?.length && <Preview view={view} cells={caught} />}
            {view.status === 'won' && <Tick view={view} />}
          </>
        )}
        <StillMarks view={view} survey={survey} />
      </g>
    </svg>
  );
}
