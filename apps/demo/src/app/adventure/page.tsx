import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Player } from '../../builder/player.js';

export const metadata: Metadata = {
  title: 'An adventure',
  description: 'A text adventure made from one JSON file. Play it, and then write your own.',
};

export default function AdventurePage(): ReactElement {
  return <Player />;
}
