import type { ReactElement } from 'react';
import { GAMES, type GameId } from './catalog.js';

export function Glyph({ id }: { id: GameId }): ReactElement {
  return (
    <svg
      viewBox="0 0 24 24"
      className="size-10 shrink-0 fill-none stroke-current"
      strokeWidth="1.3"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={GAMES[id].glyph} />
    </svg>
  );
}
