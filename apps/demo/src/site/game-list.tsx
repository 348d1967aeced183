import type { ReactElement } from 'react';
import { GAME_IDS, GAMES, type GameId } from './catalog.js';
import { Glyph } from './glyph.js';
import { pathTo } from './path.js';

/** Links to today's games. */
export function GameList({
  except,
  className = '',
}: {
  except?: GameId;
  className?: string;
}): ReactElement {
  return (
    <ul className={`grid gap-x-10 ${className}`}>
      {GAME_IDS.filter((id) => id !== except).map((id) => (
        <li key={id} className="border-t border-rule">
          <a
            href={pathTo('today', id)}
            className="group flex items-center gap-4 py-4 hover:text-accent"
          >
            <Glyph id={id} />
            <span>
              <span className="headline block text-xl group-hover:underline">
                {GAMES[id].title}
              </span>
              <span className="text-sm text-muted">{GAMES[id].today}</span>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
