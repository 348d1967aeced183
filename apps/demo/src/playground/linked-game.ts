import { dealtValues, optionsOf } from './settings.js';
import type { PlaygroundSpec, Values } from './spec.js';
import { shownValues, storage } from './use-run.js';

/** A session keeps this many games. */
const MOST_GAMES = 20;

/** Puts a link's own game in play again, as it was left. A later one stays behind Back. */
export function returnToLinkedGame<Props extends object>(
  spec: PlaygroundSpec<Props>,
  values: Values,
  storageKey: string,
): void {
  const options = optionsOf(spec, values);
  // With `localStorage` a session starts at once, and writes at once.
  const session = spec.createSession({ options, storage, storageKey });
  void session.start();

  function isLinked(): boolean {
    const shown = { ...values, ...shownValues(spec, session) };
    return Object.entries(dealtValues(spec, values)).every(
      ([name, value]) => shown[name] === value,
    );
  }

  for (let steps = 0; steps < MOST_GAMES && !isLinked(); steps++) session.send({ type: 'back' });
  if (!isLinked()) {
    // A game with no move is not kept. None of the later game's options may pass to it.
    const unset = Object.fromEntries(Object.keys(session.options).map((name) => [name, undefined]));
    session.send({ type: 'deal', options: { ...unset, ...options } });
  }
  void session.stop();
}
