import { FloodIt } from '@games/react/flood-it';
import type { ReactElement } from 'react';

export function CardInABox(): ReactElement {
  return (
    <div style={{ height: 480, maxWidth: '100%', resize: 'both', overflow: 'hidden' }}>
      <FloodIt fit seed="paper" size={6} colors={4} />
    </div>
  );
}
