import type { ReactElement, ReactNode } from 'react';
import { GAME_IDS, GAMES } from './catalog.js';
import { pathTo } from './path.js';
import { ThemeSwitch } from './theme-switch.js';

interface PageProps {
  /** The first part of this page's path, to mark it in the masthead. */
  section?: string;
  children: ReactNode;
}

/** The masthead and the footer, around every page. */
export function Page({ section, children }: PageProps): ReactElement {
  const link = (path: string, name: string): ReactElement => (
    <a
      key={path}
      href={pathTo(path)}
      aria-current={path === section || undefined}
      className="py-3 whitespace-nowrap decoration-2 underline-offset-8 hover:underline aria-[current]:text-accent aria-[current]:underline"
    >
      {name}
    </a>
  );
  const forDevelopers = [
    // The narrowest masthead of one row has no room for it.
    <span key="builder" className="contents lg:max-xl:hidden">
      {link('builder', 'Builder')}
    </span>,
    link('layouts', 'Layouts'),
    link('core', 'Core'),
    link('storybook', 'Storybook'),
  ];
  return (
    <div className="mx-auto flex min-h-dvh max-w-304 flex-col px-3 sm:px-8">
      <header className="flex flex-wrap items-center gap-x-2 border-b-4 border-double border-ink pt-2 text-sm font-medium lg:gap-x-5 lg:py-3">
        <a href={pathTo()} className="headline me-auto text-2xl sm:text-3xl lg:me-6">
          Games<span className="text-bad">.</span>
        </a>
        <nav
          aria-label="Games"
          className="order-last flex w-full flex-wrap justify-between border-t border-rule sm:justify-start sm:gap-x-5 xl:gap-x-7 lg:order-none lg:w-auto lg:flex-1 lg:border-0"
        >
          {GAME_IDS.map((id) => link(id, GAMES[id].title))}
        </nav>
        <nav aria-label="Site" className="flex gap-x-5 xl:gap-x-7">
          {link('today', 'Today')}
          {link('friend', 'Play a friend')}
          {/* A phone has room for these only in the footer. */}
          <span className="contents max-sm:hidden">{forDevelopers}</span>
        </nav>
        <ThemeSwitch />
      </header>
      <main className="flex-1 pb-16">{children}</main>
      <footer className="flex flex-wrap justify-between gap-x-8 gap-y-1 border-t border-ink py-6 text-sm text-muted">
        <nav
          aria-label="For developers"
          className="-mt-3 flex w-full gap-x-6 font-medium text-ink sm:hidden"
        >
          {forDevelopers}
        </nav>
        <p>Four games for React, under the MIT licence.</p>
        <p>No cookies and no tracking. Games that you play alone stay in this browser.</p>
      </footer>
      <div id="end" />
    </div>
  );
}

interface HeadingProps {
  kicker: ReactNode;
  title: string;
  children: ReactNode;
}

/** The top of an inner page. */
export function Heading({ kicker, title, children }: HeadingProps): ReactElement {
  return (
    <div className="grid items-end gap-x-10 gap-y-2 py-4 lg:grid-cols-[1fr_minmax(0,34rem)] lg:py-6">
      <div>
        <p className="kicker mb-1.5 min-h-4">{kicker}</p>
        <h1 className="headline text-3xl sm:text-5xl/[1.1]">{title}</h1>
      </div>
      <p className="text-sm text-pretty text-muted sm:text-base">{children}</p>
    </div>
  );
}
