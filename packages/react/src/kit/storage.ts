export type StorageProblem = 'cannotSave' | 'damagedSave';

/** One game's place in `localStorage`, which other tabs may write to as well. */
export interface Slot {
  /** Hands new text, or `null` once it is cleared, to `adopt`, which throws if it cannot read it. */
  pull(adopt: (text: string | null) => void): StorageProblem | undefined;
  push(text: string): StorageProblem | undefined;
}

export function openSlot(key: string): Slot {
  let seen: string | null = null;

  function pull(adopt: (text: string | null) => void): StorageProblem | undefined {
    const text = localStorage.getItem(key);
    if (text === seen) return;
    seen = text;
    try {
      adopt(text);
    } catch {
      // What cannot be read may be a newer release's. It stays, and this game moves one key along.
      key += ':next';
      if (localStorage.getItem(key) === null) seen = null;
      else pull(adopt);
      return seen === null || seen === text ? 'damagedSave' : undefined;
    }
  }

  function guarded(access: () => StorageProblem | undefined): StorageProblem | undefined {
    try {
      return access();
    } catch {
      return 'cannotSave';
    }
  }

  return {
    pull: (adopt) => guarded(() => pull(adopt)),
    push: (text) =>
      guarded(() => {
        localStorage.setItem(key, text);
        seen = text;
        return undefined;
      }),
  };
}
