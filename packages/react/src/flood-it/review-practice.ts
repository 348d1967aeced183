import { loadMatch } from '@games/core/engine';
import { createFloodItSession, floodIt } from '@games/core/flood-it';
import type { FloodItRoot, Run } from './context.js';
import type { Words } from './words.js';

/** Practice has no result to share or to study, and leads to no other board. */
const WITHHELD = { share: false, review: false, solution: false, settings: false, timer: false };

/** The frame's buttons do other things in practice, so they take other names. */
const RENAMED: Partial<Record<Parameters<Words>[0], Parameters<Words>[0]>> = {
  bringBack: 'backToReview',
  playAgain: 'tryFromHere',
};

/**
 * Hands the parts a session that starts from a saved position. It stores nothing and calls no
 * callback. `restart` goes to that position again, and `back` to the review.
 */
export function startPractice(root: FloodItRoot, save: string): void {
  const inner = createFloodItSession({ match: loadMatch(floodIt, save) });
  void inner.start();

  function readState(): Run['state'] {
    return { ...inner.state, can: { ...inner.state.can, back: true } };
  }

  const session = {
    ...inner,
    state: readState(),
    send(command: Parameters<Run['send']>[0]) {
      if (command.type === 'restart') startPractice(root, save);
      else if (command.type === 'back') leave();
      else inner.send(command);
    },
  };

  function leave(): void {
    root.setPractice();
    root.setPanel({ name: 'review' });
    root.say(undefined);
  }

  function show(): void {
    session.state = readState();
    // The root would keep a message until the player's own game changed.
    root.say(undefined);
    root.setPractice((own) => ({
      ...own,
      session,
      state: session.state,
      controls: { ...own.controls, ...WITHHELD },
      t: (key, slots) => own.t(RENAMED[key] ?? key, slots),
    }));
  }

  inner.subscribe(show);
  root.setPanel();
  show();
}
