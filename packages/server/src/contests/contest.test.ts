import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { connectContest } from '@games/core/remote';
import { START } from '../../test/host.js';
import { describeHosts } from '../../test/hosts.js';

// Colours 1, 2 and 3 in turn flood it.
const BOARD = { game: 'flood-it', options: { board: '4x2:01230123', moveLimit: 5 } };

describeHosts(({ make, call, wait, fetch, join }) => {
  it('ranks by winning, then fewer aids, then score, then time', async () => {
    const contest = await make(BOARD);
    const games = {
      loser: [0, [2, 3, 2, 3, 2]],
      helped: [0, ['hint', 1, 2, 3]],
      long: [0, [2, 1, 2, 3]],
      slow: [9000, [1, 2, 3]],
      twin: [9000, [1, 2, 3]],
      quick: [1000, [1, 2, 3]],
    };
    const players = {};
    for (const [name, [ms, moves]] of Object.entries(games)) {
      const player = (players[name] = await contest.join({ name }));
      await wait(ms);
      expect(player.contest.rank).toBeUndefined();
      for (const move of moves) await (move === 'hint' ? player.send(move) : player.play(move));
    }
    await contest.join();

    const results = await call('results', contest.id);
    expect(results.map(({ rank }) => rank)).toEqual([1, 2, 2, 4, 5, 6]);
    expect(results.map(({ name }) => name).join()).toMatch(
      /^quick,(slow,twin|twin,slow),long,helped,loser$/,
    );
    expect(results[0]).toMatchObject({ won: true, score: 0, stats: { hints: 0, elapsedMs: 1000 } });
    expect(await call('results', contest.id, { offset: 2, limit: 2 })).toEqual(results.slice(2, 4));
    expect(players.quick.contest).toMatchObject({ rank: 1, beats: 1, finished: 6, players: 6 });
    const { contest: seen } = await players.slow.look();
    expect(seen).toMatchObject({ rank: 2, beats: 3 / 5, players: 7, finished: 6 });
    expect(seen.leaders.filter(({ isYou }) => isYou)).toMatchObject([{ name: 'slow' }]);
    expect(players.slow.heard()).not.toContain(results[0].id);
  });

  it("follows a game's own scoring, and shows ten leaders", async () => {
    const contest = await make({ game: 'pick' });
    const picks = [3, 0, 12, 5, 1, 7, 2, 9, 4, 8, 6, 11];
    await Promise.all(picks.map(async (pick) => (await contest.join()).play(pick)));
    const table = await (await fetch(contest.url)).json();
    expect(table).toMatchObject({ phase: 'open', players: 12, finished: 12 });
    expect(table.leaders.map(({ score }) => score)).toEqual([12, 11, 9, 8, 7, 6, 5, 4, 3, 2]);
  });

  it('tells of each move and the end, as a local session does', async () => {
    const player = await (await make(BOARD)).join();
    await player.play(1, 1);
    const { last } = player.state;
    expect(last).toMatchObject({ type: 'move', move: 1 });
    await player.send('hint');
    expect(player.state.last).toBe(last);
    expect(player.state).toMatchObject({
      hinted: 2,
      can: { undo: true, next: false, deal: false },
    });
    await player.play(2, 3);
    expect(player.events.map(({ type }) => type).join()).toBe(
      'load,move,refused,hint,move,move,end',
    );
    expect(player.events.at(-1)).toMatchObject({ result: { won: true }, stats: { hints: 1 } });
  });

  it('runs the time from the first look, through a reload, a pause and a restart', async () => {
    const contest = await make(BOARD);
    const token = randomUUID();
    const first = await contest.join({ token });
    await first.play(2);
    await first.send('pause');
    await wait(60_000);
    await first.send('resume', 'restart');
    await first.session.stop();
    await wait(5000);
    const second = await contest.join({ token });
    expect(second.session.elapsed()).toBeGreaterThanOrEqual(65_000);
    await second.play(1, 2, 3);
    await wait(9000);
    expect((await second.look()).stats).toMatchObject({ restarts: 1, elapsedMs: 65_000 });
    expect(second.session.elapsed()).toBe(65_000);
  });

  it('starts no clock for a card that nobody has seen', async () => {
    const contest = await make(BOARD);
    const session = connectContest(contest.url, { fetch });
    const loaded = new Promise(session.subscribe);
    for (const reason of ['hidden', 'off-screen']) session.send({ type: 'pause', reason });
    await session.start();
    session.send({ type: 'resume', reason: 'hidden' });
    await wait(60_000);
    expect(await (await fetch(contest.url)).json()).toMatchObject({ players: 0 });
    session.send({ type: 'resume', reason: 'off-screen' });
    await loaded;
    expect(session.state.stats.elapsedMs).toBe(0);
    await session.stop();
  });

  it('takes a result as soon as it is settled, and lets the game be played out', async () => {
    const rolls = Array(40).fill({ steps: 1, facing: 'up' });
    const contest = await make({ game: 'robot-race', options: { size: 4, rolls } });
    const player = await contest.join();
    while (!player.contest.isFinished) await player.play('up');
    expect(player.state).toMatchObject({
      view: { status: 'playing' },
      result: { won: false },
      can: { undo: false },
    });
    await player.send('undo');
    await player.play('right', 'right', 'right');
    expect([player.refusals(), player.events.at(-1).type]).toEqual([['game-over'], 'end']);
    expect(await call('results', contest.id)).toMatchObject([{ won: false }]);
  });

  describe('gives a player one result', () => {
    it('whatever they send after the end', async () => {
      const contest = await make(BOARD);
      const player = await contest.join();
      await player.play(2, 3, 2, 3, 2);
      const deal = { type: 'deal', options: {} };
      await player.send('undo', 'restart', 'next', 'back', deal, {
        type: 'load',
        save: player.state.save,
      });
      expect(player.refusals()).toHaveLength(6);
      expect(Object.values(player.state.can)).not.toContain(true);
      expect(await call('results', contest.id)).toMatchObject([{ won: false }]);
    });

    it('in two tabs that open, move and finish at once', async () => {
      const contest = await make(BOARD);
      const token = randomUUID();
      const tabs = await Promise.all([contest.join({ token }), contest.join({ token })]);
      for (const move of [1, 2, 3]) await Promise.all(tabs.map((tab) => tab.play(move)));
      expect(tabs.flatMap((tab) => tab.refusals())).toEqual(['stale', 'stale', 'stale']);
      for (const tab of tabs) {
        expect(tab.contest).toMatchObject({ players: 1, finished: 1, rank: 1 });
        expect(tab.events.filter(({ type }) => type === 'end')).toHaveLength(1);
      }
    });

    it('when every other answer is lost on its way back', async () => {
      const contest = await make(BOARD);
      let requests = 0;
      async function lossy(url, init) {
        const response = await fetch(url, init);
        if (requests++ % 2) throw new Error('The network is down.');
        return response;
      }
      const session = connectContest(contest.url, { fetch: lossy });
      await session.start();
      const ended = new Promise((resolve) =>
        session.subscribe((event) => event.type === 'end' && resolve(event)),
      );
      for (const move of [1, 2, 3]) session.send({ type: 'play', move });
      expect(await ended).toMatchObject({ result: { won: true, score: 0 } });
      await session.stop();
    });

    it('in a browser that has lost its storage but not its cookie', async () => {
      const { url } = await make(BOARD);
      const hello = { method: 'POST', body: '{"v":1,"type":"hello"}' };
      const first = await fetch(url, hello);
      const cookie = first.headers.get('set-cookie');
      expect(cookie).toMatch(/Path=\/open\/contests; HttpOnly/);
      const again = await (
        await fetch(url, { ...hello, headers: { cookie: cookie.split(';')[0] } })
      ).json();
      expect(again).toMatchObject({ token: (await first.json()).token, contest: { players: 1 } });
    });
  });

  it('shows nothing before it opens, and takes no move once it has closed', async () => {
    const times = { opens: '2026-06-10T14:00+01:00', closes: new Date(START + 7_200_000) };
    const contest = await make({ ...BOARD, ...times, allow: { hint: false } });
    const player = await contest.join();
    expect(player.state).toMatchObject({ isPlaceholder: true, contest: { phase: 'waiting' } });
    expect(player.contest.startsAt - Date.now()).toBeGreaterThan(3_000_000);
    await player.play(1);
    expect(player.heard()).not.toContain('cells');
    await wait(3_600_000);
    expect((await player.look()).offers.hint).toBe(false);
    await player.play(1);
    await wait(3_600_000);
    await player.play(2);
    expect(player.refusals()).toEqual(['not-open', 'not-open']);
    expect(player.state).toMatchObject({ view: { movesUsed: 1 }, contest: { phase: 'closed' } });
    expect((await contest.join()).state).toMatchObject({
      isPlaceholder: true,
      contest: { players: 1 },
    });
  });

  it('keeps names short and as text, and lets the owner remove one for good', async () => {
    const contest = await make({ game: 'pick' });
    const player = await contest.join({ name: '\u200b' });
    await player.play(1);
    const rename = (name) => player.send({ type: 'name', name });
    for (const name of ['x'.repeat(25), '\u0000', "\u202e<b>'); drop--"]) await rename(name);
    expect(player.contest.leaders).toMatchObject([{ name: "<b>'); drop--" }]);
    const [{ id }] = await call('results', contest.id);
    await call('removeName', contest.id, id);
    await rename('Again');
    expect(player.refusals()).toEqual(['bad-name', 'bad-name', 'bad-name', 'not-allowed']);
    expect(player.contest).toMatchObject({ canRename: false, rank: 1 });
    expect(player.contest.leaders[0].name).toBeUndefined();
  });

  it('plays typed lines, and the moves of a rival', async () => {
    const explorer = await (await make({ game: 'story' })).join();
    await explorer.send({ type: 'say', text: 'north' });
    expect(explorer.state.game.transcript.at(-1).command).toBe('north');
    const racer = await (await make({ game: 'robot-race' })).join();
    await racer.play('up');
    expect([racer.state.game.log.length, racer.state.view.turn]).toEqual([2, 0]);
  });

  it('tells a player of a contest that is not there, and stops asking', async () => {
    expect((await join('/open/contests/none')).state).toMatchObject({
      phase: 'offline',
      contest: { error: 'no-contest' },
    });
  });

  it.each([
    [{ game: 'chess' }, /game must be one of/],
    [{ game: 'flood-it', options: { size: 1 } }, /size must be/],
    [{ game: 'pick', closes: '2026-06-10 09:00' }, /closes: Expected a time with its zone/],
    [{ game: 'pick', opens: 2, closes: 1 }, /closes must be after opens/],
    [{ game: 'pick', daily: true }, /daily: There is no such setting/],
  ])('names the fault in %j', async (contest, message) => {
    await expect(make(contest)).rejects.toThrow(message);
  });
});
