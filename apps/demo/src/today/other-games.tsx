import type { ReactElement } from 'react';
import { GAME_IDS, GAMES, type GameId } from '../site/catalog.js';
import { Glyph } from '../site/glyph.js';
import { pathTo } from '../site/path.js';

/** Links to the rest of today's games. */
export function OtherGames({ except }: { except: GameId }): ReactElement {
  return (
    <ul className="grid gap-x-8 md:grid-cols-3">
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
