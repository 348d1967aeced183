import type { ReactElement } from 'react';
import { SnowQuestDaily } from '../../../games/snow-quest/daily.js';
import { todayMetadata, TodayPage } from '../../../today/today-page.js';

export const metadata = todayMetadata('snow-quest');

export default function Today(): ReactElement {
  return (
    <TodayPage id="snow-quest">
      <SnowQuestDaily />
    </TodayPage>
  );
}
