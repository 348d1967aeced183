import { startTimeline, type Timeline } from '../engine/timeline.js';
import { choose, factsOf, gamesOf, open, switchTo } from './games.js';
import { elapsedAt, playOf, type Model } from './model.js';
import { isEqual, type GameFacts, type Options } from './record.js';
import type { Stats } from './state.js';
import { NO_STATS } from './stats.js';

/** A new attempt. Aids stay on a deal's record until it has ended, so a fresh start wipes none. */
function attemptAt(before: Model, facts: GameFacts, keepsAids?: boolean): [Model, GameFacts] {
  const { game: current } = playOf(before);
  const earlier = [current, ...gamesOf(before)].filter(({ deal }) => deal === facts.deal);
  const attempt = Math.max(-1, ...earlier.map((game) => game.attempt)) + 1;
  const [previous] = earlier;
  const aidsFrom = previous && (keepsAids ?? !previous.isOver) ? previous.aidsFrom : attempt;
  const [model, game] = choose(before, { ...facts, attempt, aidsFrom, memo: current.memo });
  return [model, { ...game, playedAt: model.stampedAt }];
}

export function deal(
  before: Model,
  wanted: Options,
  how: { series: string; isPractice?: boolean; stats?: Stats | undefined },
): Model {
  const { game: rules } = before.rules;
  const options = { ...wanted, seed: wanted.seed ?? `${before.seed}.${before.stampedAt}` };
  const timeline = startTimeline(rules, rules.setup(options));
  const facts = factsOf(before, options, timeline, how.series);
  const { stats = NO_STATS, isPractice = false } = how;
  const [model, game] = attemptAt(before, {
    ...facts,
    stats,
    isSpent: facts.isSpent || isPractice,
  });
  return open(model, { game, timeline }, 'start');
}

/** The facts of a timeline from outside: those of its deal, if that is kept. */
function factsFor(model: Model, timeline: Timeline): GameFacts {
  const current = playOf(model);
  const known = [{ ...current.game, setup: current.timeline.setup }, ...gamesOf(model)].find(
    ({ setup }) => isEqual(setup, timeline.setup),
  );
  const facts = factsOf(
    model,
    (known ?? current.game).options,
    timeline,
    (known ?? current.game).series,
  );
  return { ...facts, deal: known?.deal ?? facts.deal };
}

/** Replaces the game in play by another line, as a match's `restart` or `load` does. */
export function replace(
  before: Model,
  type: 'restart' | 'load' | 'restore',
  timeline: Timeline,
): Model {
  const { stats } = playOf(before).game;
  const elapsedMs = Math.round(elapsedAt(before, before.at.now));
  const changes: Record<typeof type, Partial<GameFacts>> = {
    load: {},
    restart: { stats: { ...NO_STATS, restarts: stats.restarts + 1 } },
    restore: {
      stats: { ...stats, elapsedMs, restores: (stats.restores ?? 0) + 1 },
      isRestored: true,
    },
  };
  const facts = { ...factsFor(before, timeline), ...changes[type] };
  const [model, game] = attemptAt(before, facts, type === 'restore' || undefined);
  return switchTo(model, { game, timeline }, type === 'restart' ? type : 'load');
}
