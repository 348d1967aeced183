import { dealOf, factsOf } from './release.js';

const pick = (from, names) => from && Object.fromEntries(names.map((name) => [name, from[name]]));

/** What a player would miss if a stored game did not open whole. */
export function keptBy(id, { state, match }) {
  const { view, stats, hinted, daily, game } = state;
  const days = Object.entries(daily?.days ?? {}).map(([date, day]) => [
    date,
    {
      ...pick(day, ['at', 'won', 'score']),
      ...pick(day.stats, ['hints', 'restarts', 'elapsedMs']),
    },
  ]);
  const kept = {
    deal: dealOf(id, match.setup),
    moves: match.history.map(({ move }) => move),
    view: factsOf(id, view),
    ...pick(stats, ['hints', 'restarts', 'restores', 'elapsedMs']),
    undosPressed: stats.undos,
    hinted,
    date: daily?.date,
    days: Object.fromEntries(days),
    ...pick(game, ['marks', 'volume', 'hasSave', 'place', 'wins', 'streak', 'results']),
    typed: game.transcript?.flatMap(({ command }) => command ?? []),
  };
  return JSON.parse(JSON.stringify(kept));
}
