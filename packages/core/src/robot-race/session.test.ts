import { createMatch, racePercents, robotRace } from '@games/core';
import { expect, it } from 'vitest';
import { DRIVE, memoryStorage, movesOf, open } from '../../test/session.js';

const options = { seed: 1, robots: DRIVE };
const isDue = (session) => session.state.game.isRivalDue;

it('takes back a decision and its answer as one press', () => {
  const session = open('robot-race', { options });
  session.play('up');
  session.do('step', 'undo');
  expect([movesOf(session), session.state.stats]).toMatchObject([0, { undos: 1 }]);
  expect(session.types()).toEqual(['start', 'move', 'move', 'undo']);
  session.do('redo', 'undo');
  expect(session.state.stats).toMatchObject({ undos: 2 });
});

it("has nothing to undo before a player's first decision, and never steps for a player", () => {
  const session = open('robot-race', { options: { robots: [{}, { driver: 'player' }] } });
  session.do('step', 'step', 'undo');
  expect(session.types()).toEqual(['start', 'move', 'refused', 'refused']);
});

it("answers a player's move, even after a reload, but not one made on the host's match", () => {
  const storage = memoryStorage();
  const hosted = () => open('robot-race', { storage, match: createMatch(robotRace, options) });
  const first = hosted();
  first.play('up');
  const second = hosted();
  expect([isDue(first), isDue(second)]).toEqual([true, true]);
  second.match.play('roll');
  second.match.play('up');
  expect(isDue(second)).toBe(false);
});

it('skips to the end, and no further when a listener restarts the race', () => {
  const match = createMatch(robotRace, { seed: 1 });
  match.subscribe(() => match.view.status === 'over' && match.restart());
  const session = open('robot-race', { match });
  session.do('skip');
  expect(session.types().slice(-2)).toEqual(['end', 'restart']);
});

it('shows only a certainty as 0 or 100 percent', () => {
  const match = createMatch(robotRace, { seed: 3, size: 12 });
  while (match.view.firstHome === null) {
    const [first, second] = racePercents(match.view);
    expect([first + second, first > 0, second > 0]).toEqual([100, true, true]);
    match.play('roll');
  }
  expect(racePercents(match.view)[match.view.firstHome]).toBe(100);
});
