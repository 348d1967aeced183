import { useMemo, type ReactElement } from 'react';
import { GAMES } from '../site/catalog.js';
import { fingerprint } from '../site/fingerprint.js';
import { SlimPage } from '../site/slim-page.js';
import { gameValues, propsOf } from './settings.js';
import type { PlaygroundSpec, Values } from './spec.js';

/** What a link for players opens: the whole game on the first screen, kept under its own key. */
export function PlayersPage<Props extends object>({
  spec,
  values,
}: {
  spec: PlaygroundSpec<Props>;
  values: Values;
}): ReactElement {
  const props = useMemo(() => {
    const storageKey = `games-demo:link:${spec.id}:${fingerprint(gameValues(spec, values))}`;
    return { ...propsOf(spec, values), storageKey, fit: true };
  }, [spec, values]);

  return (
    <SlimPage title={GAMES[spec.id].title}>
      <spec.Game {...props} />
    </SlimPage>
  );
}
