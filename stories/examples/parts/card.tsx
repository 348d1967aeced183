import { FloodIt } from '@games/react/flood-it';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function CardInABox(): ReactElement {
  return (
    <div style={{ height: 480, maxWidth: '100%', resize: 'both', overflow: 'hidden' }}>
      <FloodIt fit seed="paper" size={6} colors={4} />
    </div>
  );
}
