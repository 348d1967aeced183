import type { ReactElement, ReactNode } from 'react';
import { pathTo } from './path.js';
import { ThemeSwitch } from './theme-switch.js';

interface SlimPageProps {
  title: ReactNode;
  /** A link or two, beside the theme switch. */
  links?: ReactNode;
  /** A game with `fit`, which gets the rest of the first screen. */
  children: ReactNode;
  /** What a reader finds by scrolling past the game. */
  below?: ReactNode;
  /** Gives a phone's whole screen to a game that names itself, and puts the header last. */
  isGameFirst?: boolean;
}

/** A page for players: one line of header, and the whole game on the first screen. */
export function SlimPage(props: SlimPageProps): ReactElement {
  const { title, links, children, below, isGameFirst } = props;
  return (
    <div
      className="group/page mx-auto grid max-w-264 grid-cols-1 px-1.5 sm:px-8"
      data-game-first={isGameFirst || undefined}
    >
      <header className="flex h-11 items-center gap-x-3 ps-1.5 pe-2.5 text-sm whitespace-nowrap max-sm:group-data-game-first/page:order-1 sm:gap-x-5">
        <a href={pathTo()} className="headline text-xl">
          Games<span className="text-bad">.</span>
        </a>
        <h1 className="min-w-0 flex-1 truncate font-medium">{title}</h1>
        {links}
        <ThemeSwitch />
      </header>
      <main>
        <div className="h-[calc(100svh-2.75rem)] max-h-208 min-h-80 pb-1.5 max-sm:group-data-game-first/page:h-svh max-sm:group-data-game-first/page:pt-1.5 sm:pb-4">
          {children}
        </div>
        {below && <div className="px-1.5 pt-6 pb-12">{below}</div>}
      </main>
      <div id="end" />
    </div>
  );
}
