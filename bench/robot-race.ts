// Times raceOdds. Each first call runs in a process of its own, with no table and no compiled code.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createMatch } from '@games/core/engine';
import { raceOdds, robotRace, type RobotDriver } from '@games/core/robot-race';
import { inT, measureT, time } from './measure.js';
import { median } from './median.js';

const PAIRINGS = ['dice,dice', 'perfect,dice', 'dice,perfect', 'perfect,perfect'];
const PROCESSES = 5;
const LOOK_UPS = 100_000;

interface Sample {
  first: number;
  later: number;
}

function sample(size: number, pairing: string): Sample {
  const robots = pairing.split(',').map((driver) => ({ driver: driver as RobotDriver }));
  const match = createMatch(robotRace, { seed: 1, size, robots });
  const views = [match.view];
  const first = time(() => raceOdds(match.view));
  while (match.play('roll').ok && match.view.firstHome === null) views.push(match.view);
  const laps = Math.ceil(LOOK_UPS / views.length);
  const later = time(() => {
    for (let lap = 0; lap < laps; lap++) for (const view of views) raceOdds(view);
  });
  return { first, later: later / (laps * views.length) };
}

function sampleAfresh(size: number, pairing: string): Sample {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), String(size), pairing];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Sample;
}

function report(): void {
  console.log(`raceOdds, median of ${PROCESSES} fresh processes. T = ${measureT().toFixed(1)} ms.`);
  for (const size of [8, 12]) {
    console.log(size === 8 ? 'Size 8 (target: first call at most 3 T)' : `Size ${size}`);
    for (const pairing of PAIRINGS) {
      const samples = Array.from({ length: PROCESSES }, () => sampleAfresh(size, pairing));
      const first = inT(median(samples.map((each) => each.first)));
      const later = (median(samples.map((each) => each.later)) * 1000).toFixed(2);
      console.log(`  ${pairing.padEnd(16)} first call ${first}, later calls ${later} µs`);
    }
  }
}

const [size, pairing] = process.argv.slice(2);
if (pairing) console.log(JSON.stringify(sample(Number(size), pairing)));
else report();
