// A browser may refuse storage. The site then works as before, and forgets on a reload.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    // See above.
  }
}

/** Removes the keys that begin with `prefix`, but for those that are `kept`. */
export function forgetAll(prefix: string, kept: readonly string[]): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(prefix) && !kept.includes(key)) localStorage.removeItem(key);
    }
  } catch {
    // See above.
  }
}
