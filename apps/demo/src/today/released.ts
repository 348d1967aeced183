import {
  writeDays,
  type DayResult,
  type GameResult,
  type LocalSession,
  type SessionSettings,
} from '@games/core/session';
import type { GameId } from '../site/catalog.js';

type DaySettings = Pick<SessionSettings<never>, 'storage' | 'storageKey' | 'calendar'> & {
  daily: { date: string };
};
type DaySession = Pick<LocalSession, 'start' | 'stop'> & {
  state: Pick<LocalSession['state'], 'daily'>;
  send: (command: { type: 'merge'; file: string }) => void;
};

/** How to read what the first release of this site stored for a game. */
export interface ReleasedGame {
  /** A session with the options of the daily page. */
  createSession: (settings: DaySettings) => DaySession;
  /** The ending that a result's text tells of. */
  readResult: (text: string) => GameResult;
  /** Rewrites a record whose game a session would not know for a day's. */
  adopt?: (record: string, resultDate: string | undefined) => string;
}

export const dailyKey = (id: GameId): string => `games-demo:today:${id}`;

/** The number that a pattern finds in a text. */
export function numberIn(text: string, pattern: RegExp): number | undefined {
  const found = pattern.exec(text)?.[1];
  return found === undefined ? undefined : Number(found);
}

/** The first release kept its last result as text. This moves that into the game's own record. */
export function carryOver(id: GameId, game: ReleasedGame): void {
  try {
    const resultKey = `games-demo:result:${id}`;
    const text = localStorage.getItem(resultKey) ?? '';
    const date = /\d{4}-\d\d-\d\d/.exec(text)?.[0];
    const record = localStorage.getItem(dailyKey(id));
    if (game.adopt && record?.startsWith('{"version":1,')) {
      localStorage.setItem(dailyKey(id), game.adopt(record, date));
    }
    if (date && isRecorded(id, game, date, text)) localStorage.removeItem(resultKey);
  } catch {
    // Storage is refused, or the record is damaged. The card says so when it finds the same.
  }
}

/** Makes the text its day's result, and returns whether storage now has one for that day. */
function isRecorded(id: GameId, game: ReleasedGame, date: string, text: string): boolean {
  const dayStart = new Date(`${date}T00:00`).getTime();
  const settings = { daily: { date }, storage: localStorage, storageKey: dailyKey(id) };
  // With `localStorage` a session starts at once, and an ended game becomes its day's result.
  const session = game.createSession({ ...settings, calendar: () => dayStart + 1 });
  void session.start();

  const count = (aid: string): number => numberIn(text, new RegExp(`(\\d+) ${aid}`)) ?? 0;
  const stats = { hints: count('hint'), undos: count('undo'), restarts: count('restart') };
  const told: DayResult = {
    ...game.readResult(text),
    stats: { ...stats, elapsedMs: 0 },
    at: dayStart,
  };
  if (!isSameEnding(told, session.state.daily?.result)) {
    session.send({ type: 'merge', file: writeDays(id, { [date]: told }) });
  }
  void session.stop();
  return !!localStorage.getItem(settings.storageKey)?.includes(`"${date}":[`);
}

/** The stored game may be a later try, which is practice. */
function isSameEnding(told: DayResult, played: DayResult | undefined): boolean {
  return (
    told.won === played?.won &&
    (told.score ?? played.score) === played.score &&
    (['hints', 'undos', 'restarts'] as const).every((aid) => told.stats[aid] === played.stats[aid])
  );
}
