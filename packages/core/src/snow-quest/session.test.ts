import { snowQuest } from '@games/core/snow-quest';
import { expect, it, vi } from 'vitest';
import { memoryStorage, movesOf, open } from '../../test/session.js';

const quest = (more) => open('snow-quest', { options: { seed: 1 }, ...more });
const latest = (session) => session.state.game.transcript.at(-1);

function freeze(session) {
  while (session.state.can.play) session.say('wait');
}

it('deals no valley when it resumes', () => {
  const storage = memoryStorage();
  quest({ storage }).say('take letter');
  const setup = vi.spyOn(snowQuest, 'setup');
  expect(movesOf(quest({ storage }))).toBe(1);
  expect(setup).not.toHaveBeenCalled();
  setup.mockRestore();
});

it('refuses to save after dying, and counts the restore of the good save', () => {
  const session = quest();
  session.say('take letter', 'save');
  freeze(session);
  session.say('save');
  expect(latest(session).outcome).toBe('tooLateToSave');
  session.say('restore');
  expect(movesOf(session)).toBe(1);
  session.advance();
  expect(session.events.at(-1)).toMatchObject({ type: 'end', stats: { restores: 1 } });
});

it('says that a save could not be stored, until it is', () => {
  const storage = memoryStorage();
  const session = quest({ storage });
  storage.canWrite = false;
  session.say('save');
  expect([latest(session).outcome, session.events.at(-1).outcome]).toEqual([
    'notStored',
    'notStored',
  ]);
  storage.canWrite = true;
  session.do('pause');
  expect(latest(session).outcome).toBe('saved');
});

it.each([[['restore']], [['restart', 'yes']]])('brings the game back after %j', (lines) => {
  const session = quest();
  session.say('save', 'take all');
  const { view } = session.state;
  session.say(...lines);
  session.do('back');
  const { transcript, hasSave } = session.state.game;
  expect([session.state.view, hasSave]).toEqual([view, true]);
  expect(new Set(transcript.map(({ id }) => id)).size).toBe(transcript.length);
});

it('counts a hint that shares a line with the winning blow', () => {
  const won = quest();
  won.advance();
  const session = quest();
  session.advance(movesOf(won) - 1);
  session.say(`hint. ${won.state.game.transcript.at(-1).command}`);
  expect(session.events.find(({ type }) => type === 'end').stats.hints).toBe(1);
});

it('holds a typed restart to what the host allows', () => {
  const session = quest({ allow: { restart: false } });
  session.say('take letter', 'restart', 'yes');
  expect(movesOf(session)).toBe(1);
});

it('keeps the transcript, the chips and the volume through a reload', () => {
  const storage = memoryStorage();
  const session = quest({ storage });
  session.say('take all', 'north');
  session.send({ type: 'volume', volume: 0.2 });
  expect(quest({ storage }).state.game).toEqual({ ...session.state.game, volume: 0.2 });
});

it("tells a host's move as if it had been typed", () => {
  const [driven, typed] = [quest(), quest()];
  driven.match.play({ verb: 'take', thing: 'letter' });
  typed.say(latest(driven).command);
  expect(latest(driven)).toEqual(latest(typed));
});
