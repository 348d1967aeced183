import type { ReactElement } from 'react';
import { ENGLISH } from './english.js';

/** The map, with the player, warmth and leads picked out. */
export function AsciiMap(props: { map: string; description: string }): ReactElement {
  return (
    <div className="gm-ascii gm-map" role="img" aria-label={props.description} {...ENGLISH}>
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
