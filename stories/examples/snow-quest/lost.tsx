import { createMatch, type Match } from '@games/core';
import { snowQuest } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

function waitInTheCold(): Match<typeof snowQuest> {
  const match = createMatch(snowQuest, { seed: 'stories' });
  while (!match.view.ending) match.play({ verb: 'wait' });
  return match;
}

export default function Lost(): ReactElement {
  const [match] = useState(waitInTheCold);
  return <SnowQuest match={match} />;
}
