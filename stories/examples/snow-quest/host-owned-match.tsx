import { createMatch } from '@games/core';
import { snowQuest } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

export default function HostOwnedMatch(): ReactElement {
  const [match] = useState(() => createMatch(snowQuest, { seed: 'stories' }));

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
      <SnowQuest match={match} />
    </>
  );
}
