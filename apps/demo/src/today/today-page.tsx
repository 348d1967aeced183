import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { GAMES, type GameId } from '../site/catalog.js';
import { Heading, Page } from '../site/page.js';
import { pathTo } from '../site/path.js';
import { Dateline } from './dateline.js';

export function todayMetadata(id: GameId): Metadata {
  const { title, today } = GAMES[id];
  return { title: `Today’s ${title}`, description: `${today} A new game of ${title} every day.` };
}

export function TodayPage({ id, children }: { id: GameId; children: ReactNode }): ReactElement {
  const { title, today } = GAMES[id];
  return (
    <Page section="today">
      <Heading kicker={<Dateline />} title={`Today’s ${title}`}>
        {today} <span className="max-sm:hidden">It keeps your place until midnight.</span>{' '}
        <a href={pathTo(id)} className="link whitespace-nowrap">
          Rules and playground
        </a>
      </Heading>
      {children}
    </Page>
  );
}
