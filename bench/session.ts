// Does a command through a session cost more late in a long game than early in it?
import {
  createFloodItSession,
  createHangmanSession,
  createRobotRaceSession,
  createSnowQuestSession,
} from '@games/core';
import { time } from './measure.js';
import { median } from './median.js';

// Flood-It ends at move 10,000, and an ending writes the save once. The late moves stop just short.
const [EARLY, LATE] = [100, 9_899];
const WINDOW = 100;
const RUNS = 9;

/** Starts a game that lasts, and returns the function that makes its next move and reads the state. */
type Start = () => (move: number) => unknown;

const GAMES: Record<string, Start> = {
  // No word has 10,000 guesses, so these are the moves of a run through a list.
  Hangman() {
    const session = createHangmanSession({ options: { seed: 1 } });
    void session.start();
    return () => {
      if (!session.state.can.play) session.send({ type: 'next' });
      session.send({ type: 'play', move: session.match.moves()[0] as string });
      return session.state;
    };
  },
  'Flood-It'() {
    const session = createFloodItSession({ options: { seed: 1, moveLimit: null } });
    void session.start();
    return () => {
      session.send({ type: 'play', move: session.state.view.cells[0] ? 0 : 1 });
      return session.state;
    };
  },
  // Two players who steer into the top edge never get home.
  'Robot Race'() {
    const robots = [{ driver: 'player' }, { driver: 'player' }] as const;
    const session = createRobotRaceSession({ options: { seed: 1, robots } });
    void session.start();
    return () => {
      session.send({ type: 'play', move: 'up' });
      return session.state;
    };
  },
  SnowQuest() {
    const session = createSnowQuestSession({ options: { seed: 1 } });
    void session.start();
    session.send({ type: 'say', text: 'take letter' });
    while (session.state.view.mood !== 'shelter') {
      session.send({ type: 'play', move: session.match.hint() ?? { verb: 'wait' } });
    }
    return (move) => {
      session.send({ type: 'say', text: move % 2 ? 'take letter' : 'drop letter' });
      if (session.state.view.turns <= move) throw new Error('SnowQuest has stopped moving.');
      return session.state;
    };
  },
};

/** Microseconds for a command in the hundred moves after move 100, and in the hundred up to 10,000. */
function measure(start: Start): [number, number] {
  const play = start();
  let move = 0;
  const playTo = (end: number): void => {
    for (; move < end; move++) play(move);
  };
  const costAt = (first: number): number => {
    playTo(first);
    return (time(() => playTo(first + WINDOW)) * 1000) / WINDOW;
  };
  return [costAt(EARLY), costAt(LATE)];
}

for (const [name, start] of Object.entries(GAMES)) {
  // The first run warms the compiler, which would otherwise flatter the late moves.
  const runs = Array.from({ length: RUNS + 1 }, () => measure(start)).slice(1);
  const early = median(runs.map(([cost]) => cost));
  const late = median(runs.map(([, cost]) => cost));
  const costs = `${early.toFixed(0)} µs at move 100, ${late.toFixed(0)} µs at move 10,000`;
  console.log(`${name}: ${(late / early).toFixed(2)} times (${costs})`);
}
