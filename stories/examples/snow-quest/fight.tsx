import { createMatch, type Match } from '@games/core';
import { snowQuest } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

function findTheMonster(): Match<typeof snowQuest> {
  const match = createMatch(snowQuest, { seed: 'stories' });
  while (!match.view.fight && !match.view.ending) match.play(match.hint() ?? { verb: 'wait' });
  return match;
}

export default function Fight(): ReactElement {
  const [match] = useState(findTheMonster);
  return <SnowQuest match={match} />;
}
