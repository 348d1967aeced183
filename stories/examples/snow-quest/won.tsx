import { createMatch, type Match } from '@games/core';
import { snowQuest } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

function followTheHints(): Match<typeof snowQuest> {
  const match = createMatch(snowQuest, { seed: 'stories' });
  while (!match.view.ending) match.play(match.hint() ?? { verb: 'wait' });
  return match;
}

export default function Won(): ReactElement {
  const [match] = useState(followTheHints);
  return <SnowQuest match={match} />;
}
