import { useMemo, type ReactElement } from 'react';
import { GAMES } from '../site/catalog.js';
import { SlimPage } from '../site/slim-page.js';
import { returnToLinkedGame } from './linked-game.js';
import { propsOf, storageNameOf } from './settings.js';
import type { PlaygroundSpec, Values } from './spec.js';
import { useWording } from './use-wording.js';

/** What a link for players opens: the whole game on the first screen, kept under its own key. */
export function PlayersPage<Props extends object>({
  spec,
  values,
  isReload,
}: {
  spec: PlaygroundSpec<Props>;
  values: Values;
  isReload: boolean;
}): ReactElement {
  const wording = useWording(spec, values);
  const props = useMemo(() => {
    const storageKey = `games-demo:link:${spec.id}:${storageNameOf(spec, values)}`;
    // A reload keeps the game on screen, and a list goes on from the word that was reached.
    if (!isReload && !spec.list) returnToLinkedGame(spec, values, storageKey);
    return { ...propsOf(spec, values), storageKey, fit: true };
  }, [spec, values, isReload]);

  return (
    <SlimPage title={GAMES[spec.id].title}>
      <div className="grid h-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)]">
        <p role="alert" className="text-center text-sm text-bad">
          {wording.problem}
        </p>
        {wording.isLoading ? <div data-pending /> : <spec.Game {...props} {...wording.props} />}
      </div>
    </SlimPage>
  );
}
