import type { ReactElement } from 'react';
import { isWithin, useEditing } from './editing.js';
import { fieldsOf } from './json.js';
import { besideOf, isLaidByHand, linesOf, rowsOf, type Square } from './layout.js';

interface PlaceMapProps {
  chosen: string | undefined;
  /** The empty square that was picked. */
  square: Square | undefined;
  onPlace: (id: string) => void;
  onSquare: (square: Square) => void;
}

/** The map, to pick a place from, or an empty square beside one. */
export function PlaceMap({ chosen, square, onPlace, onSquare }: PlaceMapProps): ReactElement {
  const { story, problems } = useEditing();
  const rows = rowsOf(story);
  const canGrow = isLaidByHand(story);
  const places = fieldsOf(story.places);
  const unplaced = Object.keys(places).filter((id) => !rows.flat().includes(id));

  function place(id: string): ReactElement {
    const { name } = fieldsOf(places[id]);
    const isWrong = problems.some(({ path }) => isWithin(path, `places.${id}`));
    return (
      <button
        type="button"
        aria-pressed={id === chosen}
        className={`h-12 w-full min-w-14 overflow-hidden rounded-lg border bg-card px-1 text-xs/tight font-medium aria-pressed:bg-ink aria-pressed:text-paper ${isWrong ? 'border-2 border-bad' : 'border-edge'}`}
        onClick={() => onPlace(id)}
      >
        {(typeof name === 'string' && name) || id}
        {id === story.start && ' @'}
        {isWrong && ' !'}
      </button>
    );
  }

  function gap(x: number, y: number): ReactElement | false {
    const where = besideOf(rows, { x, y }) ?? (!rows.flat().some(Boolean) && !x && !y && 'first');
    return (
      canGrow &&
      !!where && (
        <button
          type="button"
          aria-label={`Empty square, ${where}`}
          aria-pressed={square?.x === x && square.y === y}
          className="size-full min-h-7 min-w-7 rounded-lg border border-dashed border-rule text-muted hover:border-edge aria-pressed:border-accent aria-pressed:bg-accent/15"
          onClick={() => onSquare({ x, y })}
        >
          +
        </button>
      )
    );
  }

  return (
    <div role="group" aria-label="Places on the map" className="overflow-x-auto">
      <table role="presentation" className="mx-auto h-px border-separate border-spacing-1">
        <tbody>
          {linesOf(rows.length, canGrow).map((y) => (
            <tr key={y}>
              {linesOf(rows[0]?.length ?? 1, canGrow).map((x) => {
                const id = rows[y]?.[x];
                return (
                  <td key={x} className={id ? 'w-24 p-0' : 'p-0'}>
                    {id ? place(id) : gap(x, y)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {unplaced.length > 0 && (
        <div className="mt-2 flex flex-wrap items-center gap-2 text-sm">
          Not on the map:
          {unplaced.map((id) => (
            <span key={id}>{place(id)}</span>
          ))}
        </div>
      )}
    </div>
  );
}
