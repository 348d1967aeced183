// The install test copies the game's two files here from docs/adding-a-game.md.
import '@games/react/styles.css';
import { createRoot } from 'react-dom/client';
import { Nim } from './nim-game';

createRoot(document.getElementById('app') as HTMLElement).render(
  <main>
    <Nim stones={5} storageKey="nim" />
  </main>,
);
