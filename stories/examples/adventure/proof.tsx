import {
  createAdventure,
  createMatch,
  type AdventureGame,
  type Match,
  type Story,
} from '@games/core';
import { Adventure } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

const story: Story = {
  id: 'gong',
  title: 'The Gong',
  opening: 'Supper is ready, and nobody knows.',
  aim: 'Call everyone in.',
  goal: 'strike',
  start: 'hall',
  map: { rows: [['hall', 'kitchen']] },
  places: {
    hall: { name: 'Hall', first: 'A gong hangs here.', indoors: true },
    kitchen: { name: 'Kitchen', first: 'The soup is getting cold.', indoors: true },
  },
  things: { ladle: { name: 'ladle', description: 'Heavy.', at: 'kitchen' } },
  tasks: { strike: { command: 'strike gong', at: ['hall'], needs: ['ladle'], told: 'Bong.' } },
  endings: { supper: { title: 'Supper', text: 'Doors open all over the house.' } },
};

function followTheHints(): Match<AdventureGame> {
  const match = createMatch(createAdventure(story));
  for (let move = match.hint(); move; move = match.hint()) match.play(move);
  return match;
}

export default function Proof(): ReactElement {
  const [match] = useState(followTheHints);
  return <Adventure story={story} match={match} />;
}
