import { createMatch } from '@games/core';
import { floodIt } from '@games/core/flood-it';
import { FloodIt } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

export default function HostOwnedMatch(): ReactElement {
  const [match] = useState(() => createMatch(floodIt, { seed: 'stories', size: 8 }));

  function playWell(): void {
    const move = match.hint();
    if (move !== undefined) match.play(move);
  }

  return (
    <>
      <p>
        <button onClick={playWell}>Play a good move</button>
        <button onClick={match.undo}>Take it back</button>
      </p>
      <FloodIt match={match} />
    </>
  );
}
