import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Heading, Page } from '../site/page.js';
import { pathTo } from '../site/path.js';
import { GameCards } from '../today/game-cards.js';

export const metadata: Metadata = { title: 'No such page' };

export default function NotFound(): ReactElement {
  return (
    <Page>
      <Heading kicker="Error 404" title="No such page">
        You have walked off the map, which costs nothing. Go back to the{' '}
        <a href={pathTo()} className="link">
          front page
        </a>
        , or play one of today’s games.
      </Heading>
      <GameCards />
    </Page>
  );
}
