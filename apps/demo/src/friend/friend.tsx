'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { Page } from '../site/page.js';
import { useHash } from '../site/use-hash.js';
import { readLink } from './link.js';
import { Lobby } from './lobby.js';
import { RacePage } from './race-page.js';
import { RoomPage } from './room-page.js';
import { hasServer } from './server.js';

/** The room or the race that the address names, or else the choice of a game. */
export function Friend(): ReactElement {
  const hash = useHash();
  const [isServed, setIsServed] = useState(true);
  const link = readLink(hash ?? '');

  useEffect(() => {
    void hasServer().then(setIsServed);
  }, []);

  if (link?.kind === 'race') return <RacePage key={hash} link={link} isServed={isServed} />;
  if (link) return <RoomPage key={hash} link={link} isServed={isServed} />;
  return (
    <Page section="friend">
      <div data-pending={hash === undefined || undefined}>
        <Lobby key={hash} isServed={isServed} isLinkBroken={/game=|room=|race=/.test(hash ?? '')} />
      </div>
    </Page>
  );
}
