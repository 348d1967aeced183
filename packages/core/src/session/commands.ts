import { isRecord, rejectValue } from '../engine/check.js';
import type { AnyGame, MoveOf, OptionsOf } from '../engine/game.js';
import { loadMatch } from '../engine/match.js';
import type { Actions, Handler } from './rules.js';
import { withNextSeed } from './seeds.js';

export function playMove<G extends AnyGame, Memo>(
  session: Actions<G, Memo>,
  move: MoveOf<G>,
): void {
  const result = session.match.play(move);
  if (!result.ok) session.emit({ type: 'refused', command: 'play', reason: result.reason, move });
}

/** The `options` of a `deal` command, which may hold anything. */
export function optionsIn<G extends AnyGame>({ options }: Record<string, unknown>): OptionsOf<G> {
  if (!isRecord(options)) rejectValue('options', options, 'an object');
  return options as OptionsOf<G>;
}

/** What the commands that act on a match do, in a game that has no way of its own. */
export const commonCommands: Record<string, Handler<AnyGame, unknown>> = {
  play: (session, { move }) => playMove(session, move),
  hint: (session) => session.hint(),
  undo: ({ match }) => void match.undo(),
  redo: ({ match }) => void match.redo(),
  restart: ({ match }) => match.restart(),
  next: (session) => session.deal(withNextSeed(session.run.options)),
  deal(session, command) {
    const { match, run } = session;
    // Dice that have been seen are not dealt again.
    const options = match.canUndo || match.canRedo ? withNextSeed(run.options) : run.options;
    session.deal({ ...options, ...optionsIn(command) });
  },
  load(session, { save }) {
    const { match, puzzle } = session;
    if (!puzzle.date) return match.load(save as string);
    // A day has one puzzle, and a save wipes no aid from its record.
    loadMatch(match.game, save as string, { setup: match.setup });
    session.restore(save as string);
  },
};
