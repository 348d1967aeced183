import { FloodIt } from '@games/react/flood-it';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export function Card(): ReactElement {
  return (
    <div style={{ height: 540 }}>
      <FloodIt seed="demo" storageKey="card" fit />
    </div>
  );
}
