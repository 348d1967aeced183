'use client';

import { useSyncExternalStore, type ReactElement } from 'react';
import { Files } from './files.js';
import { tagScript } from './path.js';

const COMPONENT = `import { FloodIt } from '@games/react';
import '@games/react/styles.css';

export const Break = () => <FloodIt />;
`;

const never = (): (() => void) => () => undefined;

/** The least code that puts a game on a page, with React or without. */
export function Embed(): ReactElement {
  const script = useSyncExternalStore(
    never,
    () => tagScript('flood-it'),
    () => '',
  );
  const tag = `<!-- No React, and no build step. -->\n${script}\n\n<games-flood-it></games-flood-it>\n`;
  return <Files title="The whole embed" files={{ React: COMPONENT, HTML: tag }} />;
}
