import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { memoryStorage, open, OPTIONS, SESSIONS } from '../../test/session.js';

const DEFAULTS = {
  hangman: { maxMisses: 6 },
  'flood-it': { difficulty: 'normal' },
  'robot-race': {},
  'snow-quest': { difficulty: 'normal' },
};
const NO_AIDS = { hints: 0, undos: 0, restarts: 0 };
const COMMANDS = ['hint', 'undo', 'restart', 'next', 'pause', 'resume'];

const turn = fc.record({
  tab: fc.constantFrom(0, 1),
  act: fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom('good', 'any') },
    { weight: 4, arbitrary: fc.constantFrom(...COMMANDS) },
    { weight: 3, arbitrary: fc.constantFrom('reload', 'options', 'outage') },
    { weight: 1, arbitrary: fc.constant('finish') },
  ),
  pick: fc.nat(30),
});

/**
 * The model knows only what the player was told: it keeps its own books from the events, one for
 * each puzzle. Whatever tab next acts on that puzzle, and any reload, must agree with them.
 */
function check(game, isDaily, turns) {
  const storage = memoryStorage();
  const books = [0, 1, 2].map(() => ({
    moves: [],
    ...NO_AIDS,
    isOver: false,
    isHinted: false,
    wins: 0,
  }));
  const results = {};
  const dateFor = (puzzle) => `2025-12-2${puzzle}`;

  function enter(book, puzzle, event, session) {
    if (event.type === 'hint' && !book.isHinted) book.hints += 1;
    if (event.type === 'move') book.moves.push(event.move);
    if (event.type === 'undo') {
      book.undos += 1;
      book.moves.length = session.match.history.length;
    }
    if (event.type === 'restart')
      Object.assign(book, book.isOver && NO_AIDS, { moves: [], restarts: book.restarts + 1 });
    if (event.type === 'start') Object.assign(book, NO_AIDS, { moves: [] });
    if (['hint', 'move', 'undo', 'restart', 'start', 'end'].includes(event.type)) {
      book.isHinted = event.type === 'hint';
      book.isOver = event.type === 'end';
    }
    if (event.type === 'end') book.wins += Number(event.result.won);
    const { result, stats } = session.state;
    if (isDaily && result) results[dateFor(puzzle)] ??= { ...result, stats };
  }

  function openTab(puzzle, writesDefaults) {
    const options = { ...OPTIONS[game], ...(writesDefaults && DEFAULTS[game]) };
    const source = isDaily
      ? { options, daily: dateFor(puzzle) }
      : { options: { ...options, seed: puzzle } };
    const session = open(game, { ...source, storage });
    session.subscribe((event) => enter(books[puzzle], puzzle, event, session));
    return { session, puzzle };
  }

  function agree({ session, puzzle }) {
    const { moves, hints, undos, restarts, wins } = books[puzzle];
    expect(session.match.history.map(({ move }) => move)).toEqual(moves);
    expect(session.state.stats).toMatchObject({ hints, undos, restarts });
    if (isDaily) expect(session.state.daily.days).toMatchObject(results);
    if (isDaily) expect(session.state.daily.played).toBe(Object.keys(results).length);
    else if (game === 'hangman') expect(session.state.game.wins).toBe(wins);
  }

  const tabs = [openTab(0), openTab(0)];
  for (const { tab, act, pick } of turns) {
    const { session, puzzle } = tabs[tab];
    // A tab hears of the other's play when it is shown again.
    session.do('resume');
    const moves = session.match.moves();
    if (act === 'reload' || act === 'options') {
      tabs[tab] = openTab(act === 'reload' ? puzzle : pick % 3, pick % 2);
    } else if (act === 'outage') {
      // What is played while writes fail is kept, once one succeeds before the tab is closed.
      storage.canWrite = false;
      session.advance(pick % 4);
      storage.canWrite = true;
      session.do('pause');
    } else if (act === 'finish') session.advance();
    else if (act === 'good') session.advance(1);
    else if (act === 'any') session.play(moves[pick % moves.length]);
    else session.do(act);
    agree(tabs[tab]);
  }
  for (const puzzle of [0, 1, 2]) agree(openTab(puzzle));
}

describe.each(Object.keys(SESSIONS))(
  '%s under reloads, two tabs, changed options and failing writes',
  (game) => {
    it.each([false, true])('loses nothing and counts nothing twice, with daily %s', (isDaily) => {
      const turns = fc.array(turn, { minLength: 20, maxLength: 50 });
      fc.assert(
        fc.property(turns, (played) => check(game, isDaily, played)),
        {
          seed: 25,
          numRuns: game === 'snow-quest' ? 8 : 60,
        },
      );
    });
  },
);
