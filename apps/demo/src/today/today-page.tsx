import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { GAMES, type GameId } from '../site/catalog.js';
import { pathTo } from '../site/path.js';
import { SlimPage } from '../site/slim-page.js';
import { OtherGames } from './other-games.js';

export function todayMetadata(id: GameId): Metadata {
  const { title, today } = GAMES[id];
  return { title: `Today’s ${title}`, description: `${today} A new game of ${title} every day.` };
}

export function TodayPage({ id, children }: { id: GameId; children: ReactNode }): ReactElement {
  const { title, today } = GAMES[id];
  return (
    <SlimPage
      title={`Daily ${title}`}
      isGameFirst
      links={
        <a href={pathTo('today', id)} className="link py-3">
          Today
        </a>
      }
      below={
        <>
          <p className="text-muted">
            {today} Under Results, you can play any day that you missed.{' '}
            <a href={pathTo(id)} className="link whitespace-nowrap">
              Rules and playground
            </a>
          </p>
          <h2 className="headline mt-6 mb-3 text-lg">Also today</h2>
          <OtherGames except={id} />
        </>
      }
    >
      {children}
    </SlimPage>
  );
}
