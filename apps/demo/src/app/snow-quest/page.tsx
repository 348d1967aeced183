import type { ReactElement } from 'react';
import { SnowQuestPlayground } from '../../games/snow-quest/playground.js';
import { gameMetadata, GamePage } from '../../playground/game-page.js';

export const metadata = gameMetadata('snow-quest');

const RULES = {
  'The aim':
    'Explore a valley of twenty-five places, gather gear that is good enough, and slay the monster that keeps the winter.',
  Commands:
    'Type what you want to do, such as “north” or “take the axe”, or use the compass and the chips. Looking and mistakes cost no time.',
  'The cold':
    'Cold builds outdoors and ends in frostbite. Shelter, fire and warm clothes hold it off, and food heals. With no health left, you lose.',
  People:
    'Talk to everyone. What they say is true of this valley, and your journal and map keep it for you.',
};

export default function SnowQuestPage(): ReactElement {
  return <GamePage id="snow-quest" Playground={SnowQuestPlayground} rules={RULES} />;
}
