/** A short name for a value, from which to make a storage key. */
export function fingerprint(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const sign of JSON.stringify(value)) {
    hash = Math.imul(hash ^ (sign.codePointAt(0) ?? 0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
