import type { ReactElement, ReactNode } from 'react';
import { Part, type HostProps } from './part.js';

/** A figure's name and value. */
export type Figure = readonly [name: string, value: ReactNode];

/** The few figures that matter. */
export function FigureList({
  figures,
  ...host
}: HostProps & { figures: readonly (Figure | false)[] }): ReactElement {
  return (
    <Part name="figures" {...host}>
      <dl>
        {figures.map(
          (figure, index) =>
            figure && (
              <div key={index}>
                <dt>{figure[0]}</dt>
                <dd>{figure[1]}</dd>
              </div>
            ),
        )}
      </dl>
    </Part>
  );
}
