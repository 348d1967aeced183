import type { ReactElement } from 'react';
import { useRace } from './context.js';
import { turnOf } from './race.js';

const PIPS = ['', 'M12 12v0', 'M8 16v0m8-8v0', 'M7 17v0m5-5v0m5-5v0'];

/** The last roll. */
export function Die(): ReactElement {
  const { state, t } = useRace();
  const entry = state.game.log.at(-1);
  const turn = entry && turnOf(entry);
  return (
    <svg
      key={entry?.id}
      className="gm-die"
      viewBox="0 0 24 24"
      data-robot={turn?.robot}
      {...(turn
        ? { role: 'img', 'aria-label': t('die', { steps: turn.steps }) }
        : { 'aria-hidden': true })}
    >
      <rect
        className="gm:fill-tint gm:stroke-line"
        x={2}
        y={2}
        width={20}
        height={20}
        rx={5}
        strokeWidth={0.6}
      />
      <path d={PIPS[turn?.steps ?? 3]} />
    </svg>
  );
}
