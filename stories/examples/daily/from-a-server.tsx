import type { HangmanOptions } from '@games/core/hangman';
import { Hangman } from '@games/react';
import '@games/react/styles.css';
import { useRef, type ReactElement } from 'react';

export default function FromAServer(): ReactElement {
  const requests = useRef(0);

  // Stands in for `fetch`, on a connection that drops every other request.
  async function puzzle(): Promise<HangmanOptions> {
    const isDropped = requests.current++ % 2 === 0;
    await new Promise((resolve) => setTimeout(resolve, 500));
    if (isDropped) throw new Error('The network is down.');
    return { word: 'otter' };
  }

  return <Hangman daily={{ puzzle }} />;
}
