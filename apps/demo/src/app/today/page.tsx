import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Code } from '../../site/code.js';
import { GameCards } from '../../today/game-cards.js';
import { Heading, Page } from '../../site/page.js';
import { Dateline } from '../../today/dateline.js';

export const metadata: Metadata = {
  title: 'Today’s games',
  description: 'Four new games every day, the same for everyone, with results to share.',
};

const DAILY = `import { FloodIt } from '@games/react/flood-it';

export const game = <FloodIt daily storageKey="daily" />;
`;

export default function Today(): ReactElement {
  return (
    <Page section="today">
      <Heading kicker={<Dateline />} title="Today’s games">
        Four new games each midnight, the same for everyone. Each keeps your place and your streak,
        and ends with a result that you can share without spoiling it.
      </Heading>
      <GameCards />
      <section className="mt-10 grid grid-cols-1 gap-x-10 gap-y-4 border-t border-ink pt-8 sm:grid-cols-2">
        <div>
          <h2 className="headline mb-2 text-2xl">Run your own</h2>
          <p className="max-w-md text-muted">
            A daily game is two props and no server. Everyone gets the same game, and the storage
            key keeps each player’s place, results and streak.
          </p>
        </div>
        <Code title="A daily game">{DAILY}</Code>
      </section>
    </Page>
  );
}
