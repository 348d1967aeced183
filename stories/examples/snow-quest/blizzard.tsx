import { createMatch, type Match } from '@games/core';
import { snowQuest } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

function waitForABlizzard(): Match<typeof snowQuest> {
  const match = createMatch(snowQuest, { seed: 'stories' });
  while (!match.view.blizzard && !match.view.ending) match.play({ verb: 'wait' });
  return match;
}

export default function Blizzard(): ReactElement {
  const [match] = useState(waitForABlizzard);
  return <SnowQuest match={match} />;
}
