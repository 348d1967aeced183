import type { ReactElement, Ref } from 'react';
import { linesOf } from './commentary.js';
import type { Race } from './race.js';

/** Round by round. The status line does the announcing, at a pace that can be followed. */
export function Log({ race, logRef }: { race: Race; logRef: Ref<HTMLDivElement> }): ReactElement {
  const rounds = race.match.history
    .map(({ events }) => linesOf(events, race))
    .filter((lines) => lines.length);

  return (
    <div
      ref={logRef}
      className="gm-race-log"
      role="log"
      aria-live="off"
      aria-label={race.t('log')}
      tabIndex={0}
    >
      {rounds.length ? (
        <ol>
          {rounds.map((lines, round) => (
            <li key={round}>
              {lines.map((line, index) => (
                <p key={index}>{line}</p>
              ))}
            </li>
          ))}
        </ol>
      ) : (
        <p className="gm:m-auto">{race.t('log')}</p>
      )}
    </div>
  );
}
