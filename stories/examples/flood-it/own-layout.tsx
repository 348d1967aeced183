import * as FloodIt from '@games/react/flood-it/parts';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function OwnLayout(): ReactElement {
  return (
    <FloodIt.Root style={{ display: 'grid', gap: 12, maxWidth: 400 }}>
      <FloodIt.Figures />
      <FloodIt.Pad />
      <FloodIt.Board />
      <FloodIt.Status />
      <FloodIt.Result />
      <FloodIt.Review />
    </FloodIt.Root>
  );
}
