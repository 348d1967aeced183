import type { ReactElement } from 'react';
import { pathTo } from '../site/path.js';

/** What a copy of the site on a static host says in place of a room. */
export function NoServer(): ReactElement {
  return (
    <div role="alert" className="grid max-w-2xl gap-2 rounded-xl border border-rule bg-card p-5">
      <h2 className="headline text-xl">This page needs a server</h2>
      <p className="text-muted">
        A room keeps the secret and the dice on a server, and none answers here. Run{' '}
        <code className="font-mono text-ink">npm start</code> to serve this site with one, or deploy{' '}
        <code className="font-mono text-ink">@games/server</code> and build the site with its
        address in <code className="font-mono wrap-anywhere text-ink">NEXT_PUBLIC_ROOMS_URL</code>.
      </p>
      <p className="text-muted">
        Everything else works as it is, and two can share a screen in{' '}
        <a className="link" href={pathTo('hangman')}>
          Hangman
        </a>{' '}
        and{' '}
        <a className="link" href={pathTo('robot-race')}>
          Robot Race
        </a>
        .
      </p>
    </div>
  );
}
