import { startTimeline } from '../engine/timeline.js';
import { closureOf } from './calendar.js';
import { latestGame, open, reopen, without } from './games.js';
import { inherit } from './inherit.js';
import { mergeRecords } from './merge.js';
import { elapsedAt, notify, playOf, recordOf, request, setClock, type Model } from './model.js';
import { isShowing, openPuzzle, resume, withFirstDay } from './opening.js';
import { recordDay } from './play.js';
import { prune } from './prune.js';
import {
  EMPTY_RECORD,
  hashOf,
  isEqual,
  isSameAttempt,
  type KeptGame,
  type SessionRecord,
} from './record.js';
import { latestTime } from './stamps.js';

const MOST_SET_ASIDE = 3;

/** The record to write. One that no store has accepted gets its id here. */
export function recordToStore(model: Model): SessionRecord | undefined {
  const record = prune(recordOf(model));
  const { ids, games, series, preferences, days } = record;
  const isUsed =
    games.some(({ stamps, stats }) => stamps.length || stats.hints) ||
    [series, preferences, days].some((part) => Object.keys(part).length);
  // A key that the host has emptied stays empty until the player does something.
  const wasEmptied = ids.length ? model.isFirstWriter : model.setAside.length > 0;
  if (wasEmptied && !isUsed) return undefined;
  return ids.length ? record : { ...record, ids: [hashOf(model.seed)] };
}

const sharesId = (a: SessionRecord, b: SessionRecord): boolean =>
  a.ids.some((id) => b.ids.includes(id));

/** Play that no store has accepted goes into whatever is found. Any other, only into its own player's record. */
const mayJoin = (copy: SessionRecord, found: SessionRecord): boolean =>
  !copy.ids.length || sharesId(copy, found);

/** Brings the game in play up to a record that has it, or a later one. */
function adopt(before: Model, record: SessionRecord): Model {
  const { game: current, timeline } = playOf(before);
  const merged = { ...before, record, status: 'loading' as const };
  const model = current.stamps.length ? merged : inherit(merged, before.play);
  const latest = latestGame(model);
  if (!latest) return { ...model, status: 'ready' };
  if (!isSameAttempt(latest, current) || !isShowing(model, latest)) {
    return open({ ...model, isHostDriven: false }, reopen(model, latest), 'load');
  }
  const { game } = reopen(model, { ...latest, moves: [], cursor: 0 } satisfies KeptGame);
  const next: Model = {
    ...model,
    status: 'ready',
    record: without(model.record, game),
    play: { game, timeline },
  };
  const isBehind = game.stats.elapsedMs > elapsedAt(before, before.at.now);
  return recordDay(isBehind ? setClock(next, game.stats.elapsedMs) : next);
}

/** Merges records into the model's own, and opens whatever that makes the game in play. */
function takeIn(before: Model, records: readonly SessionRecord[]): Model {
  const own = recordOf(before);
  const record = prune(records.reduce(mergeRecords, own));
  const model = { ...before, stampedAt: Math.max(before.stampedAt, latestTime(record)) };
  if (before.status === 'unread') return { ...model, record };
  if (isEqual(record, prune(own))) return model;
  return before.status === 'ready' ? adopt(model, record) : resumeIfOpen({ ...model, record });
}

function resumeIfOpen(model: Model): Model {
  const { date } = model.puzzle;
  return (date && closureOf(model, date) ? undefined : resume(model)) ?? model;
}

/** Starts again as a new session would, since the store is now another player's or was emptied. */
function forget(model: Model): Model {
  const { rules, puzzle, play, setAside, seed } = model;
  const hosts =
    puzzle.isHosts && play
      ? { ...play, timeline: startTimeline(rules.game, play.timeline.setup) }
      : undefined;
  const fresh: Model = {
    ...model,
    status: 'unread',
    error: undefined,
    play: model.status === 'unread' ? play : hosts,
    seed: model.status === 'unread' ? seed : `${seed}+`,
    record: EMPTY_RECORD,
    setAside: [prune(recordOf(setClock(model))), ...setAside].slice(0, MOST_SET_ASIDE),
    unsavedNoteAt: undefined,
  };
  return setClock(fresh, 0);
}

/** Takes in what the store holds. A game to open that is damaged throws. */
export function receiveRecord(before: Model, stored: SessionRecord | undefined): Model {
  const found = stored ?? EMPTY_RECORD;
  const isOwn = mayJoin(before.record, found);
  // A first write may have crossed another device's, or be slow to show.
  const isFirstWriter = before.isFirstWriter && !isOwn;
  const model = isOwn || isFirstWriter ? before : forget(before);
  const copies = model.setAside.filter((copy) => mayJoin(copy, found));
  const setAside = model.setAside.filter((copy) => !copies.includes(copy));

  const merged = takeIn({ ...model, setAside, isFirstWriter }, [found, ...copies]);
  const opened = merged.status === 'unread' ? resumeIfOpen(withFirstDay(merged)) : merged;
  // If no game was kept, one is dealt once the exchange is over, where a bad option is not taken for damage.
  if (opened.status === 'unread') return merged;
  const isAhead = !found.ids.length || !isEqual(prune(recordOf(opened)), prune(found));
  return request(opened, { type: isAhead ? 'write' : 'backup' });
}

/** Takes in the backup's copies, which another tab may have written. */
export function receiveBackup(model: Model, records: readonly SessionRecord[]): Model {
  const copies = records.filter((copy) => mayJoin(copy, model.record));
  const others = records.filter((copy) => !copies.includes(copy));
  const known = model.setAside.filter((ours) => !others.some((copy) => sharesId(ours, copy)));
  const united = others.map((copy) =>
    model.setAside.filter((ours) => sharesId(ours, copy)).reduce(mergeRecords, copy),
  );
  // A session whose store is unread has yet to learn whose it is, so it keeps one more.
  return takeIn({ ...model, setAside: [...united, ...known].slice(0, MOST_SET_ASIDE + 1) }, copies);
}

export function finishExchange(before: Model, outcome: 'done' | 'failed' | 'damaged'): Model {
  if (outcome === 'damaged') return request(notify(before, 'damagedSave'), { type: 'write' });
  const isFailing = outcome === 'failed';
  // Said once, so that a notice that the player closed stays closed.
  const isNews = isFailing !== before.isFailing;
  const model = isNews
    ? notify({ ...before, isFailing }, isFailing ? 'cannotSave' : undefined)
    : before;
  if (model.status !== 'unread') return model;
  // Only the store can say who is at this device, so the backup's copies stay closed.
  return request(openPuzzle(withFirstDay(model)), { type: 'write' });
}
