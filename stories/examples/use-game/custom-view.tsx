import { hangman } from '@games/core/hangman';
import { useGame } from '@games/react';
import type { ReactElement } from 'react';

export default function TinyHangman(): ReactElement {
  const { match, view } = useGame(hangman, { word: 'headless' });
  if (!match) return <p>Dealing…</p>;
  return (
    <>
      <p role="status">
        {view.secret ?? view.disguised} ({view.status}, {view.missesLeft} misses left)
      </p>
      <p>
        {match.moves().map((letter) => (
          <button key={letter} onClick={() => match.play(letter)}>
            {letter}
          </button>
        ))}
      </p>
    </>
  );
}
