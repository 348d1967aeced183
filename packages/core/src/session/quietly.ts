/** What `read` gives, or `undefined` if it throws: for stored things that may be passed over. */
export function quietly<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
