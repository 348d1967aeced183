import type { ReactElement } from 'react';
import { HangmanDaily } from '../../../games/hangman/daily.js';
import { todayMetadata, TodayPage } from '../../../today/today-page.js';

export const metadata = todayMetadata('hangman');

export default function Today(): ReactElement {
  return (
    <TodayPage id="hangman">
      <HangmanDaily />
    </TodayPage>
  );
}
