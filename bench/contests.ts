// What a move and a rank cost in a contest of 1,000 players and of 100,000, in an SQLite file.
import { ok } from 'node:assert';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Sqlite from 'libsql';
import { createGameServer, type GameServer } from '@games/server';
import { median } from './median.js';

const SIZES = [1000, 100_000];
const WARM_UPS = 10;
const PLAYERS = 40;
const COLORS = 6;

interface Answer {
  at: number;
  seen: string;
  state?: { view: { status: string } };
  contest?: { rank?: number; finished: number };
}

interface Contest {
  size: number;
  server: GameServer;
  play(user: string, moves?: number[], ranks?: number[]): Promise<void>;
  /** The milliseconds that each took. */
  moves: number[];
  ranks: number[];
}

/** Copies one real player's rows, with other results, since 100,000 real games would take an hour. */
function crowd(file: string, size: number): void {
  const db = new Sqlite(file);
  const numbers = `with recursive n(i) as (select 2 union all select i + 1 from n where i < ${size})`;
  db.exec(`begin;
    create temp table player as select * from games_players;
    create temp table entry as select * from games_entries;
    ${numbers} insert into games_players
      select contest, 'p' || i, 'Player ' || i, 0, joined_at, seen_at, 0 from n, player;
    ${numbers} insert into games_entries
      select contest, 'p' || i, puzzle, revision, position, receipt, progress, started_at, saved_at,
        finished_at, result, 0, i % 3, i % 7, abs(random() % 600000), record from n, entry;
    update games_totals set players = ${size}, finished = ${size};
    commit;
    pragma wal_checkpoint(truncate);`);
  db.close();
}

async function open(folder: string, size: number): Promise<Contest> {
  const file = join(folder, `${size}.db`);
  const server = await createGameServer({
    database: `file:${file}`,
    identify: ({ headers }) => ({ id: headers.get('user') ?? '' }),
    contests: { board: { game: 'flood-it' } },
    limits: { movesPerSecond: 1_000_000 },
  });

  async function post(user: string, message: object, times: number[] = []): Promise<Answer> {
    const body = JSON.stringify({ v: 1, puzzle: '', ...message });
    // Between real requests the event loop turns, and SQLite's results are freed.
    await setImmediate();
    const before = performance.now();
    const request = new Request('http://localhost/contests/board', {
      method: 'POST',
      headers: { user },
      body,
    });
    const answer = (await (await server.fetch(request)).json()) as Answer;
    times.push(performance.now() - before);
    return answer;
  }

  /** Plays the colours in turn, and so loses. The rank of a loser counts every row. */
  async function play(user: string, moves: number[] = [], ranks: number[] = []): Promise<void> {
    let answer = await post(user, { type: 'hello' });
    for (let turn = 0; answer.state?.view.status === 'playing'; turn++) {
      const command = { type: 'play', move: turn % COLORS };
      answer = await post(
        user,
        { type: 'command', id: String(turn), at: answer.at, command },
        moves,
      );
    }
    const { contest } = await post(user, { type: 'hello', seen: answer.seen }, ranks);
    ok(contest?.rank && contest.rank >= contest.finished - PLAYERS - WARM_UPS);
  }

  await play('first');
  crowd(file, size);
  return { size, server, play, moves: [], ranks: [] };
}

const folder = mkdtempSync(join(tmpdir(), 'games-bench-'));
try {
  const contests = [];
  for (const size of SIZES) contests.push(await open(folder, size));
  // They take turns, so a busy moment slows both alike.
  for (let player = -WARM_UPS; player < PLAYERS; player++) {
    for (const { play, moves, ranks } of contests) {
      await (player < 0 ? play(`warm${player}`) : play(`timed${player}`, moves, ranks));
    }
  }
  console.log(
    `Flood-It at 14×14, through fetch(), each move flushed to disk. Medians of ${PLAYERS} games.`,
  );
  for (const { size, server, moves, ranks } of contests) {
    const [move, rank] = [median(moves), median(ranks)];
    console.log(`${size.toLocaleString('en')} players`);
    console.log(`  a move: ${move.toFixed(2)} ms`);
    console.log(
      `  the last player's rank, with the leaders: ${rank.toFixed(2)} ms, or ${(rank / move).toFixed(1)} moves (target: at most 10)`,
    );
    await server.close();
  }
  const [few = NaN, many = NaN] = contests.map(({ moves }) => median(moves));
  console.log(
    `A move costs ${(many / few).toFixed(2)} times as much in the larger (target: at most 2).`,
  );
  console.log(
    `Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB (target: under 300).`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
