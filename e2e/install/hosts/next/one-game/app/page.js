import { Hangman } from '@games/react';

export default function Page() {
  return <Hangman />;
}
