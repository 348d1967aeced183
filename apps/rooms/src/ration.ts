const MINUTE_MS = 60_000;

/** Returns a test of whether an address may make another room, which counts the room if so. */
export function createRation(perMinute: number): (address: string) => boolean {
  const made = new Map<string, number>();
  let since = Date.now();
  return (address) => {
    if (Date.now() - since >= MINUTE_MS) {
      made.clear();
      since = Date.now();
    }
    const count = made.get(address) ?? 0;
    if (count >= perMinute) return false;
    made.set(address, count + 1);
    return true;
  };
}
