// Times reviewFlood on whole games, against solving each of their positions afresh.
import { createMatch, createRandom, type Match } from '@games/core/engine';
import { floodIt, reviewFlood, solve, surveyBoard, type FloodItView } from '@games/core/flood-it';
import { inT, time } from './measure.js';
import { describeSlices, timeSlices } from './slices.js';

type FloodMatch = Match<typeof floodIt>;

const GAMES = 50;
const random = createRandom('review');

function greediest({ view }: FloodMatch): number {
  const gains = surveyBoard(view).absorbs.map((cells) => cells.length);
  return gains.indexOf(Math.max(...gains));
}

const PLAYERS: Record<string, (match: FloodMatch) => number> = {
  'at par': (match) => match.hint() ?? 0,
  greedy: greediest,
  random: (match) => random.pick(match.moves()),
};

export async function reportReviews(): Promise<void> {
  console.log(`reviewFlood, ${GAMES} games a player at 14×14, 6 colours; target: at most 2 T`);
  for (const [player, choose] of Object.entries(PLAYERS)) {
    const slices: number[] = [];
    let afresh = 0;
    let proved = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      const match = createMatch(floodIt, { seed });
      const views: FloodItView[] = [match.view];
      while (match.view.status === 'playing') {
        match.play(choose(match));
        views.push(match.view);
      }
      const review = await reviewFlood(match, { onProgress: timeSlices(slices) });
      if (review.proved) proved++;
      afresh += time(() => views.forEach((view) => solve(view, { effort: 'optimal' })));
    }
    const mean = inT(slices.reduce((sum, slice) => sum + slice) / GAMES);
    console.log(
      `  ${player.padEnd(8)}${mean} a game, ${proved} proved; afresh ${inT(afresh / GAMES)};`,
      describeSlices(slices),
    );
  }
}
