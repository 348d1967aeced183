import * as FloodIt from '@games/react/flood-it/parts';
import type { ReactElement } from 'react';

export function BareBoard(): ReactElement {
  return (
    <FloodIt.Root seed="paper" size={6} colors={4}>
      <FloodIt.Board />
    </FloodIt.Root>
  );
}
