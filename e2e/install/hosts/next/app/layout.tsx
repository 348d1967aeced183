import '@games/react/styles.css';
import type { ReactNode } from 'react';

export const metadata = { title: 'A host', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
