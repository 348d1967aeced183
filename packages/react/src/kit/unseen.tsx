import type { ReactElement, ReactNode } from 'react';

/** Words for screen readers alone, which are read as one with the words around them. */
export function Unseen({ children }: { children: ReactNode }): ReactElement {
  // To Firefox, a box with a role or one that could scroll is a separate object. In a live region,
  // Orca would read that twice, and run it into the sentence before.
  return (
    <span className="gm:sr-only gm:overflow-clip gm:whitespace-pre-line" role="none">
      {children}
    </span>
  );
}
