import type { ReactElement } from 'react';
import { RobotRaceDaily } from '../../../games/robot-race/daily.js';
import { todayMetadata, TodayPage } from '../../../today/today-page.js';

export const metadata = todayMetadata('robot-race');

export default function Today(): ReactElement {
  return (
    <TodayPage id="robot-race">
      <RobotRaceDaily />
    </TodayPage>
  );
}
