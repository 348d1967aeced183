import type { AdventurePosition } from '@games/core/adventure';
import type { ReactElement } from 'react';
import { VERBATIM } from './english.js';

/** The characters of one square, and the squares each way that the board has room for. */
const SQUARE = 5;
const IN_SIGHT = 5;

/** The first of the squares in sight along one side, which are those around the player. */
const firstInSight = (at: number, squares: number): number =>
  Math.max(0, Math.min(at - Math.floor(IN_SIGHT / 2), squares - IN_SIGHT));

/** The part of a large map that is around a position, and the sides on which it goes on. */
function crop(map: string, { x, y }: AdventurePosition): { text: string; more: string[] } {
  const [header = '', ...rows] = map.split('\n');
  const width = (header.length - 1) / SQUARE;
  const [left, top] = [firstInSight(x, width), firstInSight(y, rows.length)];
  const lines = [header, ...rows.slice(top, top + IN_SIGHT)].map(
    (line) => line.charAt(0) + line.slice(1).slice(left * SQUARE, (left + IN_SIGHT) * SQUARE),
  );
  const sides = {
    north: top > 0,
    west: left > 0,
    south: top + IN_SIGHT < rows.length,
    east: left + IN_SIGHT < width,
  };
  return {
    text: lines.join('\n'),
    more: Object.entries(sides).flatMap(([side, goesOn]) => (goesOn ? side : [])),
  };
}

/** The map, with the player, shelter and leads picked out. */
export function AsciiMap(props: {
  map: string;
  description: string;
  around?: AdventurePosition;
}): ReactElement {
  const { text, more } = props.around
    ? crop(props.map, props.around)
    : { text: props.map, more: [] };
  return (
    // Some translators ignore `translate`, so a new map gets new text nodes.
    <div
      key={text}
      className="gm-ascii gm-map"
      role="img"
      aria-label={props.description}
      data-more={more.join(' ') || undefined}
      data-wide={text.indexOf('\n') > IN_SIGHT * SQUARE + 1 || undefined}
      {...VERBATIM}
    >
      {text.split(/(\[@\]|[*!])/).map((part, index) =>
        index % 2 ? (
          <b key={index} data-mark={part}>
            {part}
          </b>
        ) : (
          part
        ),
      )}
    </div>
  );
}
