import type { ReactElement } from 'react';
import { FloodItDaily } from '../../../games/flood-it/daily.js';
import { todayMetadata, TodayPage } from '../../../today/today-page.js';

export const metadata = todayMetadata('flood-it');

export default function Today(): ReactElement {
  return (
    <TodayPage id="flood-it">
      <FloodItDaily />
    </TodayPage>
  );
}
