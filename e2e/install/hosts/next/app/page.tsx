// A Server Component: it has no 'use client', and neither has anything else in this app.
import { parseWordList } from '@games/core/word-list';
import { RobotRace, SnowQuest } from '@games/react';
import { FloodIt } from '@games/react/flood-it';
import { Hangman } from '@games/react/hangman';

export default function Page() {
  return (
    <>
      <main>
        <Hangman seed="next" words={parseWordList('word,clue\nbead,On a string').entries} />
        <FloodIt seed="next" size={6} />
        <RobotRace seed="next" size={4} />
        <SnowQuest seed="next" />
      </main>
      <aside>
        {(['light', 'dark', 'system'] as const).map((theme) => (
          <Hangman key={theme} theme={theme} />
        ))}
      </aside>
    </>
  );
}
