import * as FloodIt from '@games/react/flood-it/parts';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function BareBoard(): ReactElement {
  return (
    <FloodIt.Root seed="paper" size={6} colors={4}>
      <FloodIt.Board />
    </FloodIt.Root>
  );
}
