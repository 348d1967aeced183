// With no arguments: what a long game and a long line cost. With a file of first words: how many the parser knows.
import { readFileSync } from 'node:fs';
import { createMatch } from '@games/core/engine';
import { createInterpreter, createSnowQuestSession, snowQuest } from '@games/core/snow-quest';

const SHORT = 100;
const LONG = 10_000;
const ROUNDS = 100;
// An undo replays from the last checkpoint, so a round covers every distance from one.
const MOVES = 64;

/** Microseconds of CPU for each of a round's moves. */
function cpuTime(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / MOVES;
}

/** Plays a game up to a turn, and returns a round of a host's moves and of typed undos from there. */
function gameAt(turns: number): () => { move: number; undo: number } {
  const match = createMatch(snowQuest, { seed: 1 });
  function play(): void {
    const move = { verb: match.view.backpack.length ? 'drop' : 'take', thing: 'letter' } as const;
    if (!match.play(move).ok) throw new Error('The letter could not be moved.');
  }
  for (let turn = 0; turn < turns; turn++) play();
  // Only a session can tell a host's move without reading `history`, which is a copy.
  const session = createSnowQuestSession({ match });
  void session.start();

  return () => ({
    move: cpuTime(() => {
      for (let turn = 0; turn < MOVES; turn++) play();
    }),
    undo: cpuTime(() => {
      session.send({ type: 'say', text: 'undo. '.repeat(MOVES) });
      if (match.view.turns !== turns) throw new Error('The moves were not all taken back.');
    }),
  });
}

function measureLength(): void {
  const games = [gameAt(SHORT), gameAt(LONG)];
  const rounds = Array.from({ length: ROUNDS }, () => games.map((round) => round()));
  for (const [key, name] of [
    ['move', "A host's move, told by a session"],
    ['undo', 'A typed undo'],
  ] as const) {
    const [short = 0, long = 0] = games.map((_, game) =>
      Math.min(...rounds.map((round) => round[game]?.[key] ?? Infinity)),
    );
    console.log(
      `${name}: ${(long / short).toFixed(2)} times as dear at turn ${LONG} as at turn ${SHORT} ` +
        `(${long.toFixed(0)} and ${short.toFixed(0)} µs of CPU).`,
    );
  }
}

// prettier-ignore
const REPEATED = [
  'n,', 'n s ', 'take all,drop all,', 'get letter drop letter ', 'letter,', 'go ', 'give it it ', 'take all but ', 'tkae lettr ', 'what?',
];

/** The dearest lines of 1,000 characters, beside an ordinary one. */
function measureLines(): void {
  const time = (line: string): number => {
    const times = Array.from({ length: 30 }, () => {
      const { send } = createInterpreter(createMatch(snowQuest, { seed: 1 }));
      return (cpuTime(() => send(line)) * MOVES) / 1000;
    });
    return Math.min(...times);
  };
  const longest = REPEATED.map((words) => time(words.repeat(1000).slice(0, 1000)));
  const ordinary = time('take the letter and then go north');
  const worst = Math.max(...longest);
  console.log(
    `The dearest line of 1,000 characters: ${(worst / ordinary).toFixed(0)} times an ordinary one ` +
      `(${worst.toFixed(1)} and ${ordinary.toFixed(2)} ms of CPU). "n," 500 times: ${longest[0]?.toFixed(1)} ms.`,
  );
}

/** A word is known if a new game takes it as it is: a corrected typo does not count. */
function isKnown(word: string): boolean {
  const reply = createInterpreter(createMatch(snowQuest, { seed: 1 })).send(word);
  return /\p{L}/u.test(word) && reply.problem !== 'unknown-word' && !reply.corrected;
}

/**
 * Each row of `file` is a word, a tab and a count. `total` is the number of commands that were
 * counted, if the file lists only the commonest words; those left out then count as unknown.
 */
function measureWords(file: string, total: string | undefined): void {
  const rows = readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .map((line) => line.split('\t'))
    .map(([word = '', count]) => ({ word, count: Number(count) }))
    .filter(({ word, count }) => word && count > 0);
  const sum = (counted: typeof rows): number => counted.reduce((all, { count }) => all + count, 0);
  const known = rows.filter(({ word }) => isKnown(word));
  const commands = total === undefined ? sum(rows) : Number(total);
  if (!(commands >= sum(rows)) || !rows.length) {
    console.error(`${file} must have rows of a word and a count, and TOTAL at least their sum.`);
    process.exit(1);
  }
  console.log(
    `SnowQuest knows the first word of ${((100 * sum(known)) / commands).toFixed(1)}% of ` +
      `${commands} commands (${known.length} of the ${rows.length} words listed).`,
  );
}

const [file, total] = process.argv.slice(2);
if (file) measureWords(file, total);
else {
  measureLength();
  measureLines();
}
