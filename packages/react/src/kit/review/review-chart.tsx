import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { Button } from '../button.js';

/** A costly move. */
interface Mark {
  /** Its index among the moves. */
  index: number;
  /** Its place on the chart, in percent from the top left. */
  x: number;
  y: number;
  /** What its button shows, and what a screen reader calls it. */
  number: number;
  name: string;
}

interface ChartProps {
  caption: string;
  /** A path from the left edge to the right, in percent, so dots and words keep their shape. */
  line: string;
  /** The height of the dashed line to beat. */
  goal: number;
  /** More to draw, such as that line's name. */
  children?: ReactNode;
  marks: readonly Mark[];
  marksLabel: string;
  /** The `index` of the mark on show. */
  chosen: number | undefined;
  onChoose: (index: number) => void;
}

/** A line across a game's moves, with a dot and a button for each costly one. */
export function MoveChart(props: ChartProps): ReactElement {
  const { line, marks, marksLabel, chosen, onChoose } = props;

  function chooseNearest({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = ({ x }: Mark): number => Math.abs(x - (100 * (clientX - left)) / width);
    const [nearest] = [...marks].sort((first, second) => distance(first) - distance(second));
    if (nearest) onChoose(nearest.index);
  }

  return (
    <>
      <div className="gm-steps" dir="ltr" aria-hidden>
        <p dir="auto">{props.caption}</p>
        <svg onClick={chooseNearest}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">
            <path className="gm-under" d={`${line}V100H0z`} />
            <path className="gm-goal" d={`M0 ${props.goal}H100`} />
            <path d={line} />
          </svg>
          {props.children}
          {marks.map(({ index, x, y }) => (
            <circle key={index} cx={`${x}%`} cy={`${y}%`} r={index === chosen ? 7 : 4} />
          ))}
        </svg>
      </div>
      {marks.length > 0 && (
        <div className="gm-costly" role="group" aria-label={marksLabel}>
          <span aria-hidden>{marksLabel}</span>
          {marks.map(({ index, number, name }) => (
            <Button
              key={index}
              aria-label={name}
              aria-pressed={index === chosen}
              data-primary={index === chosen ? '' : undefined}
              onClick={() => {
                onChoose(index);
              }}
            >
              {number}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
