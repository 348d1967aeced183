import { useEffect, useState } from 'react';
import { GAMES } from '../site/catalog.js';
import type { PlaygroundSpec, Values } from './spec.js';
import { translationOf, TRANSLATIONS } from './wording.js';

/** Until a translation has come, the game is in English and must not claim otherwise. */
const ENGLISH = { lang: undefined, dir: undefined };

interface Wording {
  /** To spread over the set-up's own props. */
  props: object;
  isLoading: boolean;
  problem?: string;
}

/** Fetches the translation that a set-up asks for. */
export function useWording<Props>(spec: PlaygroundSpec<Props>, values: Values): Wording {
  const code = translationOf(spec, values);
  const [fetched, setFetched] = useState<Record<string, Wording>>({});

  useEffect(() => {
    if (!code) return;
    const settle = (props: object, problem?: string): void =>
      setFetched((before) => ({ ...before, [code]: { props, problem, isLoading: false } }));
    TRANSLATIONS[code]?.load().then(
      (tables) => settle({ labels: (tables as Record<string, object>)[GAMES[spec.id].labels] }),
      () => settle(ENGLISH, 'The translation did not load. Reload the page to try again.'),
    );
  }, [spec, code]);

  return fetched[code ?? ''] ?? { props: ENGLISH, isLoading: !!code };
}
