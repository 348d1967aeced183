// A Server Component, with a card that loads as it nears the screen.
import { Hangman } from '@games/react/lazy';

export default function Page() {
  return (
    <main>
      <div style={{ height: 3000 }} />
      <Hangman word="bead" />
    </main>
  );
}
