import type { RootValue } from '../root/context.js';

/** Goes to a day's puzzle, and tells the host, whose address may carry the date. */
export function openDay({ session, props, rootRef, setPanel }: RootValue, date: string): void {
  session.send({ type: 'day', date });
  // The button that was pressed is about to go.
  rootRef.current?.focus();
  setPanel();
  if (session.state.daily?.date === date) props.onEvent?.({ type: 'day', date });
}
