/** Whether a change should be immediate: the player asked for that, or nothing here can animate. */
export function prefersStillness(): boolean {
  return typeof matchMedia !== 'function' || matchMedia('(prefers-reduced-motion: reduce)').matches;
}
