import type { Formatter } from '@games/core/engine';
import type { DayResult, Stats } from '@games/core/session';
import type { KitLabels, RootValue } from '../root/context.js';

type Words = Formatter<KitLabels>;

/** A date in the game's language. A date has no time zone, so it is read and written in UTC. */
export function formatDate(
  date: string,
  lang: string | undefined,
  style: Intl.DateTimeFormatOptions,
): string {
  return new Date(date).toLocaleDateString(lang || 'en', { ...style, timeZone: 'UTC' });
}

/** Whether a day was won, and its score. */
export function describeOutcome({ won, score }: DayResult, root: RootValue): string {
  const { t, describeScore = (count) => t('dayScore', { count }) } = root;
  const outcome = t(won ? 'dayWon' : 'dayLost');
  return score === undefined ? outcome : `${outcome} · ${describeScore(score)}`;
}

/** The aids that were taken. A game has the label of each aid that it offers. */
export function describeAids(stats: Stats, t: Words): string {
  const counts = {
    hintsUsed: stats.hints,
    undosUsed: stats.undos,
    restartsUsed: stats.restarts,
    restoresUsed: stats.restores ?? 0,
  };
  const aids = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([label, count]) => t(label as keyof KitLabels, { count }));
  return aids.join(' · ') || t('unaided');
}

/**
 * The text to share, once the day has a result. It is made from the stored result alone, so it is
 * the same in every tab, whatever is on the board. The date keeps the form that a program can find.
 */
export function describeDay(root: RootValue, puzzleId?: string): string | undefined {
  const { state, t } = root;
  const { date, result } = state.daily ?? {};
  if (!result) return undefined;
  const lines = [
    `${t('title')} ${date}`,
    describeOutcome(result, root),
    result.picture,
    describeAids(result.stats, t),
    puzzleId,
  ];
  return lines.filter(Boolean).join('\n');
}
