import type { RobotIndex } from '@games/core/robot-race';
import type { ReactElement } from 'react';

const VISOR = '#17203a';

// One is a ball on two feet, and the other a box on treads. Each fits a square of 40 around (0,0).
const SHAPES = [
  {
    limbs: 'M-6-11l-3-4m-2-2v0M-5 9v5h-3M5 9v5h3M-12 2l-3 4M12 2l3 4',
    body: 'M0-13a12.5 12.5 0 010 25 12.5 12.5 0 010-25',
    visor: 'M-4-8h8a5.5 5.5 0 010 11h-8a5.5 5.5 0 010-11',
    eyes: 'M-4-3v1m8-1v1',
    mouth: 'M-3 6q3 3 6 0',
    corners: 'round',
  },
  {
    limbs: 'M-8-11v-5h-3M-14-4v4m28-4v4M0 8v3',
    body: 'M-10-12h20l2 2V6l-2 2h-20l-2-2v-16zm1 22H9a3 3 0 010 6H-9a3 3 0 010-6',
    visor: 'M-9-9H9V1H-9z',
    eyes: 'M-4-4h.1M4-4h.1',
    mouth: 'M-4 4.5h8M-8 13h.1M0 13h.1M8 13h.1',
    corners: 'square',
  },
] as const;

/** A robot, in the colour of the `data-robot` around it. */
export function RobotArt({ index }: { index: RobotIndex }): ReactElement {
  const { limbs, body, visor, eyes, mouth, corners } = SHAPES[index];
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <path d={limbs} stroke="currentColor" strokeWidth={2.6} />
      <path d={body} fill="currentColor" />
      <path d={visor} fill={VISOR} />
      <path d={mouth} stroke={VISOR} strokeWidth={1.6} />
      <path className="gm-eyes" d={eyes} stroke="#fff" strokeWidth={3.6} strokeLinecap={corners} />
    </g>
  );
}

export function Portrait({ index }: { index: RobotIndex }): ReactElement {
  return (
    <svg className="gm-portrait" viewBox="-18 -19 36 36" data-robot={index} aria-hidden>
      <RobotArt index={index} />
    </svg>
  );
}
