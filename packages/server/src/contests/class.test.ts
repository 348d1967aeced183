import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { manageContest } from '@games/core/remote';
import { START } from '../../test/host.js';
import { describeHosts } from '../../test/hosts.js';

const WORDS = ['ox', 'yak', 'zebu', 'wombatt'];
const MENDED = ['ox', 'yak', 'zebu', 'wombat'];
const DAY = 86_400_000;

/** Finds the next `count` words, each after these wrong letters. */
async function find(pupil, count, wrong = '') {
  for (let found = 0; found < count; found++) {
    if (pupil.state.can.next) await pupil.send('next');
    const { length } = pupil.state.view.tiles;
    const word = [...WORDS, ...MENDED].find((each) => each.length === length);
    await pupil.play(...wrong, ...new Set(word));
  }
}

describeHosts(({ visit, wait, fetch }) => {
  const setHomework = (words = WORDS) =>
    visit({ game: 'hangman', options: { words }, title: 'Animals' });

  it('gives the teacher a true report, and the pupils nothing of each other or of words to come', async () => {
    const homework = await setHomework();
    const ana = await homework.join();
    expect(ana.state).toMatchObject({
      isPlaceholder: true,
      contest: { needsName: true, title: 'Animals' },
    });
    await ana.send({ type: 'name', name: 'Ana' });
    expect(ana.heard()).not.toMatch(/yak|zebu|wombat|secret-/);
    const [ben, cat] = [await homework.join({ name: 'Ben' }), await homework.join({ name: 'Cat' })];
    await wait(30_000);
    await find(ben, 4, 'q');
    await find(ana, 4);
    await find(cat, 1, 'qj');
    await ana.send('next');

    expect(ben.events.filter(({ type }) => type === 'list-end')).toHaveLength(1);
    expect(ana.refusals()).toEqual(['game-over']);
    expect(ana.contest).toMatchObject({ isFinished: true, isPrivate: true, leaders: [] });
    expect(ana.heard() + (await (await fetch(homework.url)).text())).not.toMatch(/Ben|Cat|"rank"/);
    const report = await homework.owner.report();
    expect(report).toMatchObject({
      title: 'Animals',
      options: { words: WORDS },
      expires: START + 90 * DAY,
    });
    expect(report.players).toMatchObject([
      { name: 'Ana', isFinished: true, rank: 1, won: true, score: 0, stats: { elapsedMs: 30_000 } },
      { name: 'Ben', isFinished: true, rank: 2, score: 4 },
      {
        name: 'Cat',
        isFinished: false,
        progress: 0.25,
        game: { results: [{ wrong: ['q', 'j'] }] },
      },
    ]);
  });

  it('mends a word, and loses no result', async () => {
    const homework = await setHomework();
    const pupils = await Promise.all(['Ana', 'Ben', 'Cat'].map((name) => homework.join({ name })));
    const [ana, ben, cat] = pupils;
    await find(ana, 4);
    await find(ben, 2, 'q');
    await homework.owner.edit({ options: { words: MENDED } });
    await Promise.all(pupils.map((pupil) => pupil.look()));
    await find(ben, 2);
    await find(cat, 4);
    expect(cat.state.game.results.map(({ word }) => word).sort()).toEqual([...MENDED].sort());
    const { players } = await homework.owner.report();
    expect(
      players.map(({ name, score, game }) => [name, score, game.results.length]).sort(),
    ).toEqual([
      ['Ana', 0, 4],
      ['Ben', 2, 4],
      ['Cat', 0, 4],
    ]);
  });

  it('loses none even if she replaces the whole list', async () => {
    const homework = await setHomework();
    const ana = await homework.join({ name: 'Ana' });
    await find(ana, 2);
    await homework.owner.edit({ options: { words: ['plum', 'fig'] } });
    expect((await ana.look()).game.results).toHaveLength(2);
    expect((await homework.owner.report()).players[0].game.results).toHaveLength(2);
    expect((await homework.join({ name: 'Ben' })).state.game.listLength).toBe(2);
  });

  it('lets only the teacher read, edit and delete', async () => {
    const homework = await setHomework();
    const token = randomUUID();
    const ana = await homework.join({ name: 'Ana', token });
    await find(ana, 4);
    const [{ id }] = (await homework.owner.report()).players;
    const stranger = manageContest(homework.url, token, { fetch });
    const tries = [
      stranger.report(),
      stranger.edit({}),
      stranger.removeName(id),
      stranger.removePlayer(id),
      stranger.delete(),
    ];
    const reasons = await Promise.all(
      tries.map((attempt) => attempt.catch(({ reason }) => reason)),
    );
    expect(reasons).toEqual(Array(5).fill('not-owner'));

    await homework.owner.removePlayer(id);
    expect((await ana.look()).contest).toMatchObject({ needsName: true, players: 0, finished: 0 });
    await homework.owner.delete();
    expect((await ana.look()).contest.error).toBe('no-contest');
    await expect(homework.owner.report()).rejects.toMatchObject({ reason: 'no-contest' });
  });

  it('expires after 90 days', async () => {
    const { owner } = await setHomework();
    await wait(90 * DAY - 1);
    await owner.report();
    await wait(1);
    await expect(owner.report()).rejects.toMatchObject({ reason: 'no-contest' });
  });

  it.each([
    [{ game: 'hangman', options: { words: Array(501).fill('cat') } }, /up to 500 words/],
    [{ game: 'hangman', options: { words: ['123'] } }, /words\[0]/],
    [{ game: 'hangman', options: { seed: 1 } }, /seed/],
    [{ game: 'flood-it', options: { size: 100 } }, /size/],
    [{ game: 'snow-quest' }, /Only the host/],
  ])('refuses a visitor’s contest past its limits: %#', async (contest, message) => {
    await expect(visit(contest)).rejects.toMatchObject({
      reason: 'invalid',
      message: expect.stringMatching(message),
    });
  });
});
