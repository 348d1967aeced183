// The parts are plain named exports, so a Server Component can arrange them.
import * as Hangman from '@games/react/hangman/parts';

export default function Page() {
  return (
    <main>
      <Hangman.Root word="bead">
        <h1>The word of the day</h1>
        <Hangman.Board />
        <Hangman.Status />
        <Hangman.Pad />
        <Hangman.Result />
      </Hangman.Root>
    </main>
  );
}
