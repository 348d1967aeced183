import { FloodIt } from '@games/react/flood-it';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export function Card(): ReactElement {
  return <FloodIt seed="gazette" size={10} storageKey="flood-card" />;
}
