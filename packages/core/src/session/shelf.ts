import type { AnyGame } from '../engine/game.js';
import { uniteDays } from './days.js';
import { identify, type Identity } from './identity.js';
import { packRun, type StoredGame, type StoredRecord } from './record.js';
import { openFirst, readRun } from './reopen.js';
import type { Puzzle, SessionRules } from './rules.js';
import type { DayResults } from './state.js';
import type { Table } from './table.js';

const MOST_GAMES = 6;
const WEIGHTS = [undefined, 'time', 'aid', 'visit', 'play'] as const;

/**
 * How much a change matters. An aid and play make a new revision. A visit to a day and play put
 * the game first, even in a record that has dropped it.
 */
export type Weight = 'time' | 'aid' | 'visit' | 'play';

/** The games and days that are kept under one key, and how the game in play stands among them. */
export interface Shelf {
  days: DayResults;
  /** The games that are known, the one last played first. */
  games(): StoredGame[];
  /** Takes in what storage holds, before any game is in play. */
  stock(record: StoredRecord | undefined): void;
  /** Opens this puzzle's game, and returns whether there was one. A damaged one throws. */
  turnTo(puzzle: Puzzle<AnyGame>): boolean;
  /** Takes in what storage holds now. Returns whether that opened a later revision of the game. */
  merge(record: StoredRecord | undefined): boolean;
  /** Keeps the game in play among the others, before turning to another. */
  putAside(): void;
  note(weight: Weight): void;
  /** The game in play, as it would be stored. */
  current(): StoredGame;
  /** The record to write, if one is due, and what to do once it is written. */
  draft(): { record: StoredRecord; written: () => void } | undefined;
}

/** How the game in play stands with its copy in storage. */
interface Standing {
  readonly identity: Identity;
  /** The fingerprint of that copy, which is an older one after a migration or an edited list. */
  storedAs: number | undefined;
  storedRevision: number;
  storedText?: string;
  revision: number;
  /** Whether the copy has gone: the host cleared the key, or other games took its place. */
  isDropped?: boolean;
}

export function createShelf(rules: SessionRules, table: Table, handed?: StoredRecord): Shelf {
  /** Absent until storage has been reached. */
  let stored: readonly StoredGame[] | undefined;
  let putAside: StoredGame[] = [];
  let standing: Standing;
  let due: Weight | undefined;
  let notes = 0;

  function games(unwritten: readonly StoredGame[] = putAside): StoredGame[] {
    const latest = new Map<number, StoredGame>();
    for (const game of [...unwritten, ...(stored ?? [])]) {
      const known = latest.get(game.fingerprint);
      if (!known || game.revision > known.revision) latest.set(game.fingerprint, game);
    }
    return [...latest.values()];
  }

  function current(): StoredGame {
    const { fingerprint, family } = standing.identity;
    const { options, date } = table.puzzle;
    const { revision } = standing;
    return { fingerprint, family, date, revision, ...packRun(table.saved(), options) };
  }

  function stock(record: StoredRecord | undefined): void {
    stored = record?.games ?? [];
    shelf.days = uniteDays(shelf.days, record?.days ?? {});
  }

  function standAs(game: StoredGame, kept = standing): void {
    kept.storedAs = game.fingerprint;
    kept.storedRevision = game.revision;
    kept.storedText = JSON.stringify(game);
    kept.isDropped = false;
  }

  function turnTo(puzzle: Puzzle<AnyGame>): boolean {
    const identity = identify(rules, puzzle);
    table.puzzle = puzzle;
    standing = { identity, storedAs: undefined, storedRevision: 0, revision: 0 };
    const known = shelf.games();
    const own = known.find(identity.owns);
    const kin = known.filter(({ family }) => family !== undefined && family === identity.family);

    for (const game of own ? [own] : kin) {
      const read = readRun(rules, table, game);
      const saved = own ? read : rules.editable?.carryOver(read, puzzle.options);
      if (!saved) continue;
      standing.revision = game.revision;
      if (stored?.some(({ fingerprint }) => fingerprint === game.fingerprint)) standAs(game);
      openFirst(table, saved);
      return true;
    }
    return false;
  }

  function isLater(theirs: StoredGame, isFirstRead: boolean): boolean {
    const { revision, storedRevision, storedText, isDropped } = standing;
    // Play that began while the store was out of reach never replaces what it holds.
    if (isFirstRead && theirs.revision > 0) return true;
    if (isDropped && revision === storedRevision) return true;
    if (theirs.revision !== revision) return theirs.revision > revision;
    return JSON.stringify(theirs) !== storedText;
  }

  function merge(record: StoredRecord | undefined): boolean {
    const { identity, storedAs, revision, storedRevision } = standing;
    const hasUnwritten = revision > storedRevision;
    const theirs = record?.games.find(identity.owns);
    const isAdopted = !!theirs && isLater(theirs, !stored);
    if (isAdopted) {
      const saved = readRun(rules, table, theirs);
      const isLosing = hasUnwritten && saved.save !== table.match.save();
      const left = isLosing ? table.leaving() : undefined;
      table.open(left ? { ...saved, replaced: left, isRetry: false } : saved);
      standing.revision = theirs.revision;
      standAs(theirs);
    }
    const isCleared = !record && storedAs !== undefined;
    if (isCleared && !hasUnwritten) shelf.days = {};
    stock(record);

    const hasCopy = !!theirs || !!stored?.some(({ fingerprint }) => fingerprint === storedAs);
    if (theirs) standing.storedAs = theirs.fingerprint;
    standing.isDropped = storedAs !== undefined && !hasCopy;
    // A write that arrived late may have put an older record back.
    const lacksDays = !!record && uniteDays(record.days, shelf.days) !== record.days;
    if (lacksDays || (theirs && theirs.revision < standing.revision)) due ??= 'aid';
    return isAdopted;
  }

  function note(weight: Weight): void {
    notes += 1;
    if (weight === 'aid' || weight === 'play') standing.revision += 1;
    if (WEIGHTS.indexOf(weight) > WEIGHTS.indexOf(due)) due = weight;
  }

  const goesFirst = (): boolean => due === 'visit' || due === 'play';

  function isWriteDue(): boolean {
    if (goesFirst()) return true;
    if (!due || standing.isDropped) return false;
    // A game that is only looked at does not join a record of other games.
    return standing.revision > 0 || standing.storedAs !== undefined || !stored?.length;
  }

  function draft(): ReturnType<Shelf['draft']> {
    if (!isWriteDue()) return undefined;
    const [drafted, draftedNotes, draftedAside] = [standing, notes, putAside];
    const game = current();
    const isOurs = ({ fingerprint }: StoredGame): boolean =>
      fingerprint === game.fingerprint || fingerprint === drafted.storedAs;
    const known = games();
    const place = known.findIndex(isOurs);
    const kept = known.filter((other) => !isOurs(other) && other.revision > 0);
    const keptPlace = place < 0 ? 1 : place;
    kept.splice(goesFirst() ? 0 : keptPlace, 0, game);
    const record = { games: kept.slice(0, MOST_GAMES), days: shelf.days };

    function written(): void {
      stored = record.games;
      putAside = putAside.filter((other) => !draftedAside.includes(other));
      standAs(game, drafted);
      if (notes === draftedNotes) due = undefined;
    }
    return { record, written };
  }

  const shelf: Shelf = {
    days: handed?.days ?? {},
    games: () => games([...putAside, ...(handed?.games ?? [])]),
    stock,
    turnTo,
    merge,
    putAside() {
      putAside = [current(), ...putAside].slice(0, MOST_GAMES);
    },
    note,
    current,
    draft,
  };
  return shelf;
}
