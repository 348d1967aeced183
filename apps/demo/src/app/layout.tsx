import '@games/react/styles.css';
import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { FIRST_PAINT } from '../site/first-paint.js';
import './site.css';

export const metadata: Metadata = {
  title: { default: 'Games: four good games for any React page', template: '%s · Games' },
  description:
    'Flood-It, Hangman, Robot Race and SnowQuest, as React components on a headless core.',
};

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    // The script below adds attributes to this element.
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: FIRST_PAINT }} />
        {/* A page that is drawn half read moves when the rest arrives. */}
        <link rel="expect" href="#end" blocking="render" />
      </head>
      <body className="bg-paper text-ink antialiased">{children}</body>
    </html>
  );
}
