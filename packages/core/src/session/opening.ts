import type { SeedOptions } from '../engine/game.js';
import { dayToResume } from './daily.js';
import { dateOf } from './dates.js';
import { commit, keep, markChanged, notify, type Live } from './live.js';
import type { StorageNews } from './connect.js';
import { withSeed } from './seeds.js';
import { isFixed, puzzleOf } from './settings.js';
import { afterOpening } from './steps.js';

/** Stands in for the player's own date, which a server cannot know. */
const ANY_DATE = '2000-01-01';

/** The date of the first puzzle, as far as it is known before the session starts. */
export function givenDate({ daily }: Live['settings']): string | undefined {
  return daily === true ? ANY_DATE : daily || undefined;
}

/** Lays out what a session shows while it loads, which is the same on a server and in a browser. */
export function showFirst(live: Live): void {
  const { rules, settings, table } = live;
  if (table.match) return;
  const { daily, preview, storageKey, record } = settings;
  const { hostMatch } = table.puzzle;
  const options: SeedOptions = table.puzzle.options;
  const isSettled = daily !== true && (options.seed !== undefined || isFixed(rules, options));
  const mayResume = storageKey !== undefined || !!record;
  live.isPlaceholder = !hostMatch && !(isSettled && (preview || !mayResume));
  const seeded = { ...options, seed: options.seed ?? 0 };
  table.begin(live.isPlaceholder ? (rules.standIn?.(seeded) ?? seeded) : withSeed(options));
}

/** Brings a session from `'loading'` to `'ready'`, and keeps it up with storage from then on. */
export function createOpening(live: Live): StorageNews {
  const { rules, settings, table, shelf } = live;
  /** Whether there is a game to resume; `undefined` until that has been looked into. */
  let isFound: boolean | undefined;

  function lookForGame(): boolean {
    let date = givenDate(settings);
    if (settings.daily === true) {
      live.today = dateOf(live.calendar());
      date = dayToResume(shelf, live.today, live.calendar());
    }
    if (settings.match) table.begin({});
    table.watchHost(true);
    return shelf.turnTo(puzzleOf(rules, settings, date));
  }

  function becomeReady(): void {
    isFound ??= lookForGame();
    const isShown = !!table.match && !live.isPlaceholder;
    if (!isFound && !isShown) table.begin(withSeed(table.puzzle.options));
    table.storedMemo = table.run.memo;
    live.phase = 'ready';
    live.isPlaceholder = false;
    afterOpening(live, isFound ? 'load' : 'start');
    keep(live, 'time');
    table.watchHost(live.isStarted);
  }

  function commitSoon(): void {
    // A listener's error must not break off an exchange with a slow store.
    if (live.store?.isImmediate ?? true) commit(live);
    else void Promise.resolve(live).then(commit);
  }

  return {
    read(record) {
      if (live.phase === 'loading') {
        shelf.stock(record);
        isFound = lookForGame();
        return;
      }
      const { last } = table;
      const { days } = shelf;
      if (shelf.merge(record)) {
        table.storedMemo = table.run.memo;
        afterOpening(live, table.last === last ? 'change' : 'load');
      }
      if (shelf.days !== days) markChanged(live);
      if (!live.store?.isImmediate) commitSoon();
    },
    isReady: () => live.phase === 'ready',
    notify: (notice) => notify(live, notice),
    settled(hasChanged) {
      if (live.phase === 'loading') becomeReady();
      if (hasChanged) markChanged(live);
      commitSoon();
    },
  };
}
