import type { ReactElement } from 'react';
import { VERBATIM } from './english.js';

/** The map, with the player, warmth and leads picked out. */
export function AsciiMap(props: { map: string; description: string }): ReactElement {
  return (
    // Some translators ignore `translate`, so a new map gets new text nodes.
    <div
      key={props.map}
      className="gm-ascii gm-map"
      role="img"
      aria-label={props.description}
      {...VERBATIM}
    >
      {props.map.split(/(\[@\]|[*!])/).map((part, index) =>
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
