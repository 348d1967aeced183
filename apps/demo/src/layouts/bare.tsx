import * as FloodIt from '@games/react/flood-it/parts';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export function Bare(): ReactElement {
  return (
    <FloodIt.Root seed="demo" storageKey="bare" tabIndex={0}>
      <FloodIt.Board />
      <FloodIt.Status />
      <FloodIt.Notice />
      <FloodIt.Result />
    </FloodIt.Root>
  );
}
