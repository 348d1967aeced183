import { useEffect, useState } from 'react';
import { recall, remember } from '../site/storage.js';
import { parse } from './json.js';
import { FIRST_DRAFT, STARTERS } from './starters.js';

const KEY = 'games-demo:builder';
const MOST_UNDOS = 50;
/** Changes this close together are one step to undo, as the letters of a word are. */
const PAUSE_MS = 800;

interface Drafts {
  text: string;
  /** The drafts that were set aside to start another, the latest first. */
  earlier: string[];
}

export interface Draft extends Drafts {
  /** Whether the browser has kept the latest change. */
  isKept: boolean;
  edit: (text: string) => void;
  /** Sets the draft aside, if it has any work in it, and opens another. */
  replace: (text: string) => void;
  undo: (() => void) | undefined;
}

function stored(): Drafts | undefined {
  const { text, earlier } = parse(recall(KEY) ?? '') ?? {};
  if (typeof text !== 'string' || !Array.isArray(earlier)) return undefined;
  return { text, earlier: earlier.filter((draft) => typeof draft === 'string') };
}

/** The writer's work, which outlives a reload and follows another tab. */
export function useDraft(): Draft {
  const [drafts, setDrafts] = useState<Drafts>({ text: FIRST_DRAFT, earlier: [] });
  const [past, setPast] = useState({ texts: [] as string[], at: 0 });
  const [isKept, setIsKept] = useState(true);

  useEffect(() => {
    function follow(event?: StorageEvent): void {
      const found = (!event || event.key === KEY) && stored();
      if (found) setDrafts(found);
    }
    follow();
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  function keep(next: Drafts): void {
    const record = JSON.stringify(next);
    remember(KEY, record);
    setIsKept(recall(KEY) === record);
    setDrafts(next);
  }

  const last = past.texts.at(-1);
  return {
    ...drafts,
    isKept,
    edit(text) {
      const at = Date.now();
      const texts =
        at - past.at < PAUSE_MS ? past.texts : [...past.texts, drafts.text].slice(-MOST_UNDOS);
      setPast({ texts, at });
      keep({ ...drafts, text });
    },
    replace(text) {
      // A link may be opened before the stored work has been drawn.
      const before = (isKept && stored()) || drafts;
      const done = [text, ...Object.values(STARTERS)];
      keep({
        text,
        earlier: [...new Set([before.text, ...before.earlier])].filter(
          (one) => !done.includes(one),
        ),
      });
      setPast({ texts: [], at: 0 });
    },
    undo:
      last === undefined
        ? undefined
        : () => {
            setPast({ texts: past.texts.slice(0, -1), at: 0 });
            keep({ ...drafts, text: last });
          },
  };
}
