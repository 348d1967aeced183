import { createMatch, hangman } from 'games/core';
import { parseWordList } from 'games/core/word-list';
import { Hangman } from 'games/react';
import 'games/styles.css';
import { createRoot } from 'react-dom/client';

const match = createMatch(hangman, { words: parseWordList('bead,On a string').entries });
match.subscribe(() => (document.title = match.view.status));

createRoot(document.getElementById('app') as HTMLElement).render(
  <main>
    <Hangman match={match} />
  </main>,
);
