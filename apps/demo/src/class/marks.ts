import type { HangmanResult, HangmanRun, HangmanWord } from '@games/core/hangman';
import type { ReportedPlayer } from '@games/core/remote';
import { nameOf } from '../games/hangman/edits.js';

interface PupilMarks {
  id: string;
  /** Numbered, if an earlier pupil gave the same one. */
  name: string;
  isFinished: boolean;
  /** For each of the class's `words`, in their order. */
  results: (HangmanResult | undefined)[];
  /** These count only the words that are in the list now. */
  played: number;
  found: number;
  misses: number;
  hints: number;
  seconds: number;
}

export interface WordMarks {
  word: string;
  /** Whether it has left the list since someone played it. */
  isRemoved: boolean;
  played: number;
  found: number;
  /** How many pupils took a hint. */
  hinted: number;
  misses: number;
  /** The incorrect letters that were tried most. */
  wrong: string[];
}

export interface Marks {
  /** By name. */
  pupils: PupilMarks[];
  /** In the list's order, and then those removed. */
  words: WordMarks[];
}

const WRONG_LETTERS = 3;

const sum = <Item>(items: readonly Item[], of: (item: Item) => number | boolean): number =>
  items.reduce((total, item) => total + Number(of(item)), 0);

function markWord(word: string, isRemoved: boolean, results: HangmanResult[]): WordMarks {
  const tries = new Map<string, number>();
  for (const letter of results.flatMap(({ wrong = [] }) => wrong)) {
    tries.set(letter, (tries.get(letter) ?? 0) + 1);
  }
  const commonest = [...tries].sort(([, one], [, other]) => other - one).slice(0, WRONG_LETTERS);
  return {
    word,
    isRemoved,
    played: results.length,
    found: sum(results, ({ won }) => won),
    hinted: sum(results, ({ hints }) => hints > 0),
    misses: sum(results, ({ misses }) => misses),
    wrong: commonest.map(([letter]) => letter),
  };
}

/** Those who have given a name, each with one that tells them from the others. */
function namePupils<Player extends ReportedPlayer>(players: readonly Player[]): [Player, string][] {
  const counts = new Map<string, number>();
  return players
    .filter(({ name, startedAt }) => name || startedAt)
    .toSorted((one, other) => (one.startedAt ?? Infinity) - (other.startedAt ?? Infinity))
    .map((player) => {
      const { name = 'No name' } = player;
      const count = (counts.get(name.toLowerCase()) ?? 0) + 1;
      counts.set(name.toLowerCase(), count);
      return [player, count > 1 ? `${name} (${count})` : name];
    });
}

/** A class's results, by pupil and by word. */
export function markClass(
  list: readonly HangmanWord[],
  players: readonly ReportedPlayer<HangmanRun>[],
  locale: string,
): Marks {
  const key = (word: HangmanWord): string => nameOf(word, locale);
  const listed = new Set(list.map(key));
  const spellings = new Map<string, string>();
  for (const entry of [...list, ...players.flatMap(({ game }) => game?.results ?? [])]) {
    if (!spellings.has(key(entry))) spellings.set(key(entry), entry.word);
  }

  const pupils = namePupils(players).map(([{ id, isFinished, game }, name]): PupilMarks => {
    const own = new Map(game?.results.map((result) => [key(result), result]));
    const counted = [...listed].flatMap((word) => own.get(word) ?? []);
    return {
      id,
      name,
      isFinished,
      results: Array.from(spellings.keys(), (word) => own.get(word)),
      played: counted.length,
      found: sum(counted, ({ won }) => won),
      misses: sum(counted, ({ misses }) => misses),
      hints: sum(counted, ({ hints }) => hints),
      seconds: Math.round(sum(counted, ({ elapsedMs = 0 }) => elapsedMs) / 1000),
    };
  });
  const words = [...spellings].map(([name, word], index) =>
    markWord(
      word,
      !listed.has(name),
      pupils.flatMap(({ results }) => results[index] ?? []),
    ),
  );
  return { pupils: pupils.toSorted((one, other) => one.name.localeCompare(other.name)), words };
}

/** The words that were missed most often come first; then those that took hints, and then misses. */
export function hardestFirst(words: readonly WordMarks[]): WordMarks[] {
  const by = (count: (word: WordMarks) => number) => {
    const share = (word: WordMarks): number => (word.played ? count(word) / word.played : -1);
    return (one: WordMarks, other: WordMarks): number => share(other) - share(one);
  };
  return words
    .toSorted(by(({ misses }) => misses))
    .sort(by(({ hinted }) => hinted))
    .sort(by(({ played, found }) => played - found));
}
