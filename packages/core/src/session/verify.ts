import { rejectValue } from '../engine/check.js';
import { GameError } from '../engine/error.js';
import type { AnyGame, ViewOf } from '../engine/game.js';
import { loadMatch } from '../engine/match.js';
import type { GameResult } from './state.js';
import type { LocalSession, SessionSettings } from './types.js';

/**
 * Checks a player's save against a day's puzzle, given the settings that dealt it. A game that is
 * not settled is not won. Rejects with `GameError` for a bad save, another puzzle's, or a day with none.
 */
export async function verifyDay<G extends AnyGame>(
  createSession: (
    settings: SessionSettings<G>,
  ) => Pick<LocalSession<G>, 'start' | 'send' | 'state' | 'match'>,
  save: string,
  settings: NoInfer<Pick<SessionSettings<G>, 'options' | 'daily' | 'calendar' | 'result'>>,
): Promise<GameResult & { view: ViewOf<G> }> {
  const { options, daily, calendar, result } = settings;
  const session = createSession({ options, daily, calendar, result });
  await session.start();
  const day = session.state.daily ?? rejectValue('daily', daily, 'the day to check');
  if (day.error !== undefined) throw new GameError('invalid-option', day.error);
  if (day.status !== 'ready')
    rejectValue('date', day.date, 'a day that has come, and has a puzzle');

  const { view } = loadMatch(session.match.game, save, { setup: session.match.setup });
  session.send({ type: 'load', save });
  return { won: false, ...session.state.result, view };
}
