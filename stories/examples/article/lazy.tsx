import { FloodIt } from '@games/react/lazy';
import '@games/react/styles.css';
import type { ReactElement } from 'react';

export default function Lazy(): ReactElement {
  return (
    <div
      role="region"
      aria-label="An article"
      tabIndex={0}
      style={{ height: 560, overflow: 'auto' }}
    >
      <p style={{ height: 1400 }}>Scroll down. The puzzle is fetched and dealt only as it nears.</p>
      <FloodIt seed="article" />
      <p>The article goes on, and never moves.</p>
    </div>
  );
}
