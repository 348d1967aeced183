// A host with each kind of contest. The tests run it here on SQLite, or as two processes on Postgres.
import { createAdventureSession } from '@games/core/adventure';
import { snowQuestStory } from '@games/core/snow-quest';
import { createGameServer } from '../src/index.js';

export const START = Date.parse('2026-06-10T12:00Z');
const WORDS = {
  '2026-06-05': 'walrus',
  '2026-06-08': 'badger',
  '2026-06-09': 'ferret',
  '2026-06-10': 'quokka',
  '2026-06-11': 'jackal',
};

/** Pick a number: it is the score, more is better, and 0 loses. Its set-up keeps its seed. */
const pick = {
  id: 'pick',
  setup: ({ seed } = {}) => ({ seed }),
  checkSetup: (setup) => setup,
  start: () => ({}),
  play: (state, move) =>
    Number.isInteger(move) && !('picked' in state)
      ? { ok: true, state: { picked: move }, events: [] }
      : { ok: false, reason: 'picked' in state ? 'game-over' : 'not-a-number' },
  view: ({ picked }) => ({
    status: picked === undefined ? 'playing' : picked ? 'won' : 'lost',
    picked,
  }),
  moves: (state) => ('picked' in state ? [] : [0, 1]),
  hint: (state) => ('picked' in state ? undefined : 1),
  scoring: { score: ({ picked }) => picked, isHigherBetter: true },
};

export async function createHost(database) {
  let time = START;
  const common = {
    database,
    games: { pick, story: (settings) => createAdventureSession(snowQuestStory, settings) },
    calendar: () => time,
    limits: { movesPerSecond: 10_000, roomsPerMinute: 10_000 },
  };
  const open = await createGameServer({ ...common, path: '/open', publicContests: true });
  const word = {
    game: 'hangman',
    daily: {
      timeZone: 'Europe/London',
      from: '2026-06-05',
      hasPuzzle: (date) => new Date(date).getUTCDay() % 6 !== 0,
      puzzle: async (date) => ({ word: WORDS[date] }),
    },
  };
  const members = await createGameServer({
    ...common,
    path: '/members',
    identify({ headers }) {
      const user = headers.get('x-user');
      return user ? JSON.parse(decodeURIComponent(user)) : null;
    },
    contests: {
      word,
      streaks: word,
      midnight: word,
      broken: {
        game: 'hangman',
        daily: { puzzle: (date) => ({ word: 'okapi', maxMisses: date === '2026-06-10' ? 6 : 0 }) },
      },
      list: { game: 'hangman', options: { words: ['ox', 'yak', 'zebu'] }, daily: true },
      board: { game: 'flood-it', options: { size: 4 }, daily: true },
      dice: { game: 'robot-race', options: { size: 4 }, daily: true },
      number: { game: 'pick', daily: true },
    },
  });
  return {
    ...open,
    fetch: (request) => (request.url.includes('/members/') ? members : open).fetch(request),
    league: members.results,
    setTime: (ms) => void (time = ms),
    close: () => Promise.all([open.close(), members.close()]),
  };
}
