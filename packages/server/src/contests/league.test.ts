import { expect, it } from 'vitest';
import { describeHosts } from '../../test/hosts.js';
import { captureLog } from '../../test/listening.js';

const HOUR = 3_600_000;
const ANA = { id: 7, name: 'Ana' };
const day = (date) => ({ type: 'day', date });

describeHosts(({ join, call, wait, fetch }) => {
  const enter = (contest, user) => join(`/members/contests/${contest}`, { user });

  it('has one result for a user on any device, under the name that the host gives', async () => {
    const [phone, laptop] = [await enter('word', ANA), await enter('word', ANA)];
    await phone.play(...'quz');
    await laptop.look();
    await laptop.play(...'oka');
    await laptop.send({ type: 'name', name: 'Other' });
    expect(laptop.refusals()).toEqual(['not-allowed']);
    const long = await enter('word', { id: 'b', name: 'Bartholomew Featherstonehaugh' });
    expect(long.contest).toMatchObject({ name: 'Bartholomew Featherston…', players: 2 });
    expect(await call('league', 'word')).toMatchObject([
      { rank: 1, id: '7', name: 'Ana', won: true, score: 1 },
    ]);
    expect((await enter('word')).state).toMatchObject({
      isPlaceholder: true,
      contest: { error: 'sign-in' },
    });
  });

  it('sends no word before its end, and no day before it has come', async () => {
    const player = await enter('word', { id: 'curious' });
    const dates = ['2026-06-11', '2026-06-07', '2026-06-04', '2026-6-9', 20260609];
    await player.send(...dates.map(day));
    expect(player.refusals()).toEqual(Array(5).fill('no-puzzle'));
    const body = JSON.stringify({ v: 1, type: 'hello', puzzle: '2026-06-11' });
    const early = await fetch('/members/contests/word', {
      method: 'POST',
      headers: { 'x-user': '{"id":"curious"}' },
      body,
    });
    expect((await early.json()).puzzle).toBe('2026-06-10');
    expect(player.heard()).not.toMatch(/quokka|jackal|secret-|"save"/);
  });

  it('keeps an archive and streaks, and leaves past days out of the standings', async () => {
    const player = await enter('streaks', ANA);
    await player.play(...'quoka');
    await player.send(day('2026-06-09'));
    expect(player.contest).toMatchObject({ isRanked: false, isFinished: false });
    await player.play(...'fert');
    expect(player.contest.rank).toBeUndefined();
    expect(await call('league', 'streaks', { date: '2026-06-09' })).toEqual([]);
    for (const [date, letters] of [
      ['2026-06-08', 'badger'],
      ['2026-06-05', 'walrus'],
    ]) {
      await player.send(day(date));
      await player.play(...letters);
    }
    expect(player.state.daily).toMatchObject({ date: '2026-06-05', newDay: '2026-06-10' });
    expect(
      ['04', '05', '06', '10', '11'].filter((date) => player.session.hasDay(`2026-06-${date}`)),
    ).toEqual(['05', '10']);
    const { state } = await enter('streaks', ANA);
    expect(state.daily).toMatchObject({
      date: '2026-06-10',
      played: 4,
      streak: 4,
      isPractice: false,
    });
    expect(state).toMatchObject({ view: { secret: 'quokka' }, contest: { rank: 1 } });
  });

  it('turns the day at midnight in its time zone, and lets a player finish', async () => {
    await wait(11 * HOUR - 1);
    const player = await enter('midnight', ANA);
    await player.play(...'quok');
    await wait(1);
    await player.play('a');
    expect(player.state).toMatchObject({
      daily: { date: '2026-06-10', newDay: '2026-06-11', won: 1 },
      contest: { isRanked: false },
    });
    expect((await enter('midnight', ANA)).state.daily.date).toBe('2026-06-11');
  });

  it.each(['board', 'dice'])(
    'deals %s alike for all, anew each day, and sends no secret',
    async (contest) => {
      const [ana, ben] = [await enter(contest, ANA), await enter(contest, { id: 8 })];
      for (const player of [ana, ben]) await player.send('hint');
      expect(ben.heard()).not.toMatch(/secret-|solution|"dice"/);
      for (const player of [ana, ben]) {
        while (player.state.can.play) {
          await player.send('hint');
          await player.play(player.state.hinted);
        }
      }
      expect(ben.state.save).toBe(ana.state.save);
      expect(ben.contest).toMatchObject({
        rank: 1,
        finished: 2,
        leaders: [{ won: true }, { won: true }],
      });
    },
  );

  it("keeps tomorrow's seed from a game whose save holds today's", async () => {
    const seeds = [];
    for (let days = 0; days < 2; days++, await wait(24 * HOUR)) {
      const player = await enter('number', ANA);
      await player.play(1);
      seeds.push(/secret-\w+/.exec(player.state.save)[0]);
    }
    expect(seeds[0]).not.toBe(seeds[1]);
  });

  it('goes through a list of words, one a day', async () => {
    const lengths = new Set();
    for (let days = 0; days < 5; days++, await wait(24 * HOUR)) {
      const { state } = await enter('list', ANA);
      expect(state.offers.next).toBe(false);
      lengths.add(state.view.tiles.length);
    }
    expect(lengths).toEqual(new Set([2, 3, 4]));
  });

  it('deals nothing in place of a puzzle that is not valid', async () => {
    captureLog();
    const player = await enter('broken', ANA);
    await player.send(day('2026-06-09'));
    expect([player.refusals(), player.state.daily.date]).toEqual([['no-puzzle'], '2026-06-10']);
    await wait(24 * HOUR);
    const next = await enter('broken', ANA);
    expect(next.state).toMatchObject({ phase: 'offline', isPlaceholder: true });
    expect(next.heard()).toBe(
      '{"error":"offline","message":"The puzzle for 2026-06-11 could not be opened."}',
    );
  });
});
