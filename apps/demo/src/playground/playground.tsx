import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { GAMES } from '../site/catalog.js';
import { Page } from '../site/page.js';
import { BrokenLink } from './broken-link.js';
import { PlayersPage } from './players-page.js';
import type { PlaygroundSpec } from './spec.js';
import { useSetUp } from './use-set-up.js';
import { translationOf } from './wording.js';
import { Workbench } from './workbench.js';

/** What the server renders of a game's page. */
export interface PlaygroundFrame {
  heading: ReactNode;
  rules: ReactNode;
}

interface PlaygroundProps<Props> extends PlaygroundFrame {
  spec: PlaygroundSpec<Props>;
}

// Counts the addresses that the reader opens, the same one again too. Those that the playground writes fire no event.
let visits = 1;

function onVisit(listener: () => void): () => void {
  const count = (): void => {
    visits++;
    listener();
  };
  addEventListener('popstate', count);
  return () => removeEventListener('popstate', count);
}

/** Whether the page came by a reload or the browser's Back, rather than by its link. */
function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type !== 'navigate';
}

/** A game's page: its playground, or the game alone if the address is a link for players. */
export function Playground<Props extends object>(props: PlaygroundProps<Props>): ReactElement {
  const visit = useSyncExternalStore(
    onVisit,
    () => visits,
    () => 0,
  );
  return <Visit key={visit} visit={visit} {...props} />;
}

function Visit<Props extends object>({
  spec,
  visit,
  heading,
  rules,
}: PlaygroundProps<Props> & { visit: number }): ReactElement {
  const hasAddress = visit > 0;
  const control = useSetUp(spec, hasAddress);
  const { values, problem, brokenLink } = control.setUp;
  if (brokenLink) {
    return <BrokenLink title={GAMES[spec.id].title} lang={translationOf(spec, brokenLink)} />;
  }
  if (values.view === 'game')
    return <PlayersPage spec={spec} values={values} isReload={visit === 1 && wasReloaded()} />;

  return (
    <Page section={spec.id}>
      <div data-pending={hasAddress ? undefined : ''}>
        {problem && (
          <p role="alert" className="mt-3 border-s-4 border-bad bg-wash p-4 wrap-anywhere">
            <strong>That link does not work, so this is the default game.</strong> {problem}
          </p>
        )}
        <Workbench heading={heading} spec={spec} {...control} />
        {rules}
      </div>
    </Page>
  );
}
