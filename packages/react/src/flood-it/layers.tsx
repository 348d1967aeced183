import { loadMatch } from '@games/core/engine';
import { floodIt, floodOrder, type FloodItSurvey, type FloodItView } from '@games/core/flood-it';
import { memo, type ReactElement } from 'react';
import { fill, outline, stamp } from './shapes.js';
import { Shore } from './waterfall.js';

/** Past this many cells a side, marks on every cell would be mere noise, and lines are thinner. */
const MOST_ROOMY_SIDE = 40;
/** The eye tells no more shades apart, so in a longer game neighbouring moves share one. */
const MOST_SHADES = 40;
/** The picture runs from the palette's purple to its yellow, or to a host's colours in their place. */
const FIRST_SHADE = 'var(--games-color-4,#3d1f73)';
const LAST_SHADE = 'var(--games-color-1,#ffe673)';

interface Surveyed {
  view: FloodItView;
  survey: FloodItSurvey;
}

export const isDense = ({ width, height }: FloodItView): boolean =>
  Math.max(width, height) > MOST_ROOMY_SIDE;

/** One path for each colour. Like the other still layers, pointing does not draw it again. */
export const Colors = /* @__PURE__ */ memo(function Colors({ view, survey }: Surveyed) {
  return survey.absorbs.map((_, color) => (
    <path
      key={color}
      className="gm-cells"
      data-paint={color}
      d={fill(view, (cell) => view.cells[cell] === color)}
    />
  ));
});

/** Always drawn, and shown by the stylesheet, which alone knows of forced colours. */
export const Marks = /* @__PURE__ */ memo(function Marks({ view, survey }: Surveyed) {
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
});

/** The cells that a colour would absorb. */
export function Preview(props: { view: FloodItView; cells: readonly number[] }): ReactElement {
  const caught = new Set(props.cells);
  const isCaught = (cell: number): boolean => caught.has(cell);
  return (
    <g className="gm-preview">
      <path className="gm-foam" d={fill(props.view, isCaught)} />
      <Shore path={outline(props.view, isCaught)} />
    </g>
  );
}

/** A won game, with each cell shaded by the move that took it. */
export const Picture = /* @__PURE__ */ memo(function Picture({ save }: { save: string }) {
  const match = loadMatch(floodIt, save);
  const { view } = match;
  const lastShade = Math.min(view.movesUsed, MOST_SHADES);
  const shades = floodOrder(match).map((move) => Math.ceil((move * lastShade) / view.movesUsed));
  return (
    <g className="gm-picture">
      {[...new Set(shades)].map((shade) => (
        <path
          key={shade}
          fill={`color-mix(in oklch,${FIRST_SHADE},${LAST_SHADE} ${(100 * shade) / lastShade}%)`}
          d={fill(view, (cell) => shades[cell] === shade)}
        />
      ))}
    </g>
  );
});
