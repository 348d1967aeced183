import { createHangmanSession } from '@games/core/hangman';
import { addDays, dateOf, writeDays, type DayResults } from '@games/core/session';
import { Hangman } from '@games/react';
import '@games/react/styles.css';
import { useEffect, useState, type ReactElement } from 'react';

const words = ['otter', 'heron', 'newt', 'vole', 'kingfisher'];

/** The days before today, latest first, with these misses. Six lose. */
function pastDays(misses: number[]): DayResults {
  const stats = { undos: 0, hints: 0, restarts: 0, elapsedMs: 0 };
  return Object.fromEntries(
    misses.map((score, back) => [
      addDays(dateOf(Date.now()), -1 - back),
      { won: score < 6, score, stats, at: 0 },
    ]),
  );
}

export default function Results(): ReactElement {
  const [session] = useState(() => createHangmanSession({ daily: true, options: { words } }));

  useEffect(() => {
    const file = writeDays('hangman', pastDays([2, 1, 3, 2, 6, 0, 2, 4, 3, 2, 1, 6, 5, 3]));
    void session.start().then(() => session.send({ type: 'merge', file }));
    return () => void session.stop();
  }, [session]);

  return <Hangman session={session} />;
}
