/** What `make` returns, or else what it throws. */
export function attempt<Value>(make: () => Value): { value?: Value; error?: Error } {
  try {
    return { value: make() };
  } catch (error) {
    return { error: error as Error };
  }
}
