import type { ReactElement } from 'react';
import { GAME_IDS, GAMES, type GameId } from '../site/catalog.js';
import { Glyph } from '../site/glyph.js';
import { pathTo } from '../site/path.js';

const TINTS: Record<GameId, string> = {
  'flood-it': 'bg-[#fbd948]',
  hangman: 'bg-[#8fdcb4]',
  'robot-race': 'bg-[#ffb38a]',
  'snow-quest': 'bg-[#a9c9ff]',
};

/** Links to today's four games. */
export function GameCards(): ReactElement {
  return (
    <ul className="grid grid-cols-2 gap-3 sm:gap-6 lg:grid-cols-4">
      {GAME_IDS.map((id) => (
        <li key={id} className="grid grid-cols-1">
          <a
            href={pathTo('today', id)}
            className="group overflow-hidden rounded-xl border border-rule bg-card text-center hover:border-edge"
          >
            <span className={`grid aspect-3/2 place-items-center text-[#1a1e27] ${TINTS[id]}`}>
              <Glyph
                id={id}
                className="size-14 sm:size-22 motion-safe:transition-transform motion-safe:group-hover:scale-110"
              />
            </span>
            <span className="headline mt-5 block text-xl group-hover:underline sm:text-2xl">
              {GAMES[id].title}
            </span>
            <span className="block px-3 pt-1 pb-5 text-sm text-balance text-muted">
              {GAMES[id].today}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
