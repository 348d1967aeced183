'use client';

import { ResultsPanel } from '../kit/daily/results.js';
import { definePart } from '../kit/parts/part.js';
import { useFloodIt } from './context.js';
import { sharedIdLine } from './shared-id.js';

/** A daily game's totals, chart and calendar, while the button in `DailyBar` has it open. */
export const DailyPanel = definePart(function DailyPanel(host) {
  return <ResultsPanel puzzleId={sharedIdLine(useFloodIt())} {...host} />;
});
