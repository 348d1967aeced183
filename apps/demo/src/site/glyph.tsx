import type { ReactElement } from 'react';
import { GAMES, type GameId } from './catalog.js';

export function Glyph({
  id,
  className = 'size-10',
}: {
  id: GameId;
  className?: string;
}): ReactElement {
  return (
    <svg
      viewBox="0 0 24 24"
      className={`shrink-0 fill-none stroke-current ${className}`}
      strokeWidth="1.3"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={GAMES[id].glyph} />
    </svg>
  );
}
