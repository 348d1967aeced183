import { parseWordList } from '@games/core/word-list';
import { FloodIt, Hangman } from '@games/react';
import { RobotRace } from '@games/react/robot-race';
import { SnowQuest } from '@games/react/snow-quest';
import '@games/react/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <main>
      <Hangman seed="install" words={parseWordList('word,clue\nbead,On a string').entries} />
      <FloodIt seed="install" size={6} />
      <RobotRace seed="install" size={4} />
      <SnowQuest seed="install" />
    </main>
    <aside>
      <Hangman theme="light" />
      <Hangman theme="dark" />
      <Hangman theme="system" />
    </aside>
  </StrictMode>,
);
