import { expect, it } from 'vitest';
import { describeHosts } from '../../test/hosts.js';

async function finish(racer) {
  while (racer.state.can.play) {
    await racer.send('hint');
    if (racer.state.hinted !== undefined) await racer.play(racer.state.hinted);
  }
}

describeHosts(({ visit, wait }) => {
  async function gather(game = 'flood-it', options = { size: 5 }) {
    const race = await visit({ game, options, start: 'together' });
    const racers = [await race.join({ name: 'Ana', ownerKey: race.ownerKey })];
    for (const name of ['Ben', 'Cat']) racers.push(await race.join({ name }));
    async function pass(ms) {
      await wait(ms);
      for (const racer of racers) await racer.look();
    }
    return { race, racers, pass };
  }

  it('starts everyone at one moment, which only the owner sets', async () => {
    const { race, racers, pass } = await gather();
    const [ana, ben, cat] = racers;
    await ben.send('begin');
    expect(ben.refusals()).toEqual(['not-owner']);
    await ana.send('begin', 'begin');
    await pass(2999);
    expect(cat.contest).toMatchObject({
      phase: 'waiting',
      players: 3,
      round: 1,
      startsAt: expect.any(Number),
    });
    expect(racers.map((racer) => racer.heard()).join()).not.toContain('cells');
    await pass(1001);
    const late = await race.join({ name: 'Dan' });
    for (const { state } of [ben, cat, late]) {
      expect(state).toMatchObject({ view: ana.state.view, stats: { elapsedMs: 1000 } });
    }
  });

  it('needs two, and takes thirty', async () => {
    const race = await visit({ game: 'flood-it', start: 'together' });
    const owner = await race.join({ name: 'Ana', ownerKey: race.ownerKey });
    await owner.send('begin');
    expect(owner.refusals()).toEqual(['too-few']);
    const crowd = await Promise.all(Array.from({ length: 32 }, () => race.join({ name: 'Fan' })));
    expect(crowd.flatMap(({ contest }) => contest.error ?? [])).toEqual(['full', 'full', 'full']);
    expect((await owner.look()).contest.leaders).toHaveLength(30);
  });

  it('shows progress that spoils nothing', async () => {
    const { racers, pass } = await gather('hangman', { words: ['quiz'] });
    const [ana, ben, cat] = racers;
    await ana.send('begin');
    await pass(3000);
    await ben.play('q');
    await cat.play(...'quiz');
    expect((await ana.look()).contest.leaders).toMatchObject([
      { name: 'Cat', isFinished: true, rank: 1, progress: 1 },
      { name: 'Ben', isFinished: false, progress: 0.25 },
      { name: 'Ana', isYou: true, progress: 0 },
    ]);
    expect(ana.heard()).not.toMatch(/quiz|"hit"|secret-/);
    expect(ana.state.game.place).toBeUndefined();
  });

  it.each([
    ['flood-it', { size: 5 }],
    ['hangman', { words: ['ox', 'yak'] }],
  ])(
    'has a rematch of %s, with a new puzzle, once all who are there have asked',
    async (game, options) => {
      const { racers, pass } = await gather(game, options);
      const [ana, ben, cat] = racers;
      await ana.send('begin');
      await pass(3000);
      const { view } = ana.state;
      await ana.send('next');
      expect(ana.refusals()).toEqual(['not-over']);
      for (const racer of [ana, ben]) {
        await finish(racer);
        await racer.send('next');
      }
      await pass(5000);
      expect(ana.state).toMatchObject({ can: { next: false }, contest: { round: 1, finished: 2 } });
      expect(cat.contest.leaders.map(({ isReady }) => isReady)).toEqual([true, true, false]);

      await racers.pop().session.stop();
      for (let step = 0; step < 4; step++) await pass(4000);
      expect(ben.contest).toMatchObject({ phase: 'open', round: 2, players: 3, finished: 0 });
      expect(ben.state.view).toEqual(ana.state.view);
      expect(ben.state.view).not.toEqual(view);
    },
  );
});
