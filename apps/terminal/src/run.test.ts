import { createInterpreter, createMatch, floodIt, loadMatch, snowQuest } from '@games/core';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { run } from './run.js';

let directory = '';
beforeEach(() => void (directory = mkdtempSync(join(tmpdir(), 'games-'))));
afterEach(() => rmSync(directory, { recursive: true }));
const write = (name, content) => writeFileSync(join(directory, name), content);
const read = (name) => readFileSync(join(directory, name), 'utf8');

function recorder(traits = {}) {
  const stream = new Writable({
    write(chunk, _, done) {
      stream.text += chunk;
      done();
    },
  });
  return Object.assign(stream, { text: '' }, traits);
}

/** Pipes all the answers in at once, as a shell does. */
async function play(command, answers = [], { screen = {}, env = {} } = {}) {
  const [output, errors] = [recorder(screen), recorder()];
  const input = new PassThrough().end([...answers].join('\n'));
  const args = Array.isArray(command) ? command : command.split(' ');
  const code = await run(args, { input, output, errors, env, directory });
  return { code, text: output.text, lines: output.text.trimEnd().split('\n'), errors: errors.text };
}

describe('the command line', () => {
  it.each([
    ['', 'Name a game first.'],
    ['constructor', 'Unknown game "constructor". The games are hangman, flood-it,'],
    ['hangman --size 3', 'Unknown flag --size. The flags are --seed, --word,'],
    ['hangman cat', 'Unexpected "cat".'],
    ['hangman --word', '--word needs a value.'],
    ['hangman --word --seed 1', '--word needs a value.'],
    ['hangman --word 1234', 'letter'],
    ['hangman --locale ???', 'locale must be a language tag'],
    ['hangman --words missing.txt', 'missing.txt: no such file or directory.'],
    ['hangman --words .', 'it is not a file.'],
    ['flood-it --size 0', 'size must be a whole number from 2 to 100, but is 0.'],
    ['flood-it --size big\nger', '--size must be a number, but is "big ger".'],
    ['flood-it --board 2x2:1111,3', 'already one colour'],
    ['robot-race --size 99', 'size must be a whole number from 3 to 12'],
    ['robot-race --drivers player', '--drivers must name two'],
    ['robot-race --drivers player,cat', 'driver must be one of'],
    ['snow-quest --difficulty brutal', 'difficulty must be one of'],
  ])('refuses %j in one line', async (command, cause) => {
    const { code, text, errors } = await play(command);
    expect({ code, text }).toEqual({ code: 2, text: '' });
    expect(errors).toMatch(/^Error: .+\n$/);
    expect(errors).toContain(cause);
  });

  it('explains every game, or the one named', async () => {
    expect((await play('--help')).text).toMatch(/hangman.+flood-it.+robot-race.+snow-quest/s);
    const { code, text } = await play('hangman -h');
    expect(code).toBe(0);
    expect(text).toContain('--words FILE');
    expect(text).not.toContain('flood-it');
  });

  it.each(['hangman', 'flood-it', 'robot-race', 'snow-quest'])(
    'leaves %s at the end of input',
    async (game) => {
      expect(await play(game)).toMatchObject({ code: 0, errors: '' });
    },
  );

  it.each([
    ['Ctrl+C', '\x03', 130],
    ['Ctrl+D', '\x04', 0],
  ])('leaves on %s', async (_, key, code) => {
    const input = Object.assign(new PassThrough(), { isTTY: true });
    const [output, errors] = [recorder({ isTTY: true }), recorder()];
    const running = run(['hangman'], { input, output, errors, env: {}, directory });
    input.write(key);
    expect(await running).toBe(code);
    expect(output.text).toMatch(/Enter the guess: .*\n$/);
  });

  it('leaves when its reader has gone', async () => {
    const closed = Object.assign(new Error('write EPIPE'), { code: 'EPIPE' });
    const output = new Writable({ write: (_, __, done) => done(closed) });
    const host = { input: new PassThrough(), output, errors: recorder(), env: {}, directory };
    expect(await run(['snow-quest'], host)).toBe(0);
  });

  it('loses none of a long piped input', async () => {
    const { lines } = await play('hangman --word a', [...Array(3000).fill('3\r'), 'a']);
    expect(lines.filter((line) => line === 'Guess one letter.')).toHaveLength(3000);
    expect(lines.at(-1)).toBe('You win!');
  });

  it("never passes on an escape in a user's text", async () => {
    const escape = '\x1b[2J\x9b2J\x07';
    write(
      'words.tsv',
      `a very long and ordinary word\tthe clue that goes with it, and is long ${escape}`,
    );
    for (const { text, errors } of [
      await play('robot-race', [escape, 'u', 'B', 'r']),
      await play(['hangman', '--word', `a${escape}`], 'aj'),
      await play('hangman --words words.tsv'),
      await play('snow-quest', [`take ${escape}`]),
      await play([escape]),
    ]) {
      expect(text + errors).not.toBe('');
      expect(text + errors).not.toMatch(/(?!\n)\p{Cc}/u);
    }
  });

  it('wraps prose to a narrow screen, and drops no word', async () => {
    const wide = await play('snow-quest --seed 1');
    const narrow = await play('snow-quest --seed 1', [], { screen: { columns: 40 } });
    expect(narrow.lines.filter((line) => line.length > 40)).toEqual([]);
    expect(narrow.text.split(/\s+/)).toEqual(wide.text.split(/\s+/));
  });
});

describe('Hangman', () => {
  it('wins rattata', async () => {
    const turn = (word, reply) => [`Secret word: ${word}`, 'Enter the guess:', reply];
    expect((await play('hangman --word rattata', 'astgAr')).lines).toEqual([
      'Welcome to the Hangman game.',
      'I have a secret Pokemon character name. You have to guess it. You are allowed only six incorrect guesses.',
      ...turn('???????', 'Correct.'),
      ...turn('?a??a?a', 'Incorrect. You have 5 incorrect guesses left.'),
      ...turn('?a??a?a', 'Correct.'),
      ...turn('?attata', 'Incorrect. You have 4 incorrect guesses left.'),
      ...turn('?attata', 'You already guessed a. Choose another letter.'),
      ...turn('?attata', 'Correct.'),
      'Secret word: rattata',
      'You win!',
    ]);
  });

  it('loses ekans', async () => {
    expect((await play('hangman --word ekans', 'tsmgzpb')).lines.slice(-4)).toEqual([
      'Secret word: ????s',
      'Enter the guess:',
      'Incorrect. You have 0 incorrect guesses left.',
      'The secret word was ekans. You lose!',
    ]);
  });

  it('reads a word file, and says what it skipped', async () => {
    write('words.csv', Buffer.from('word,clue\r\naño,a year\r\n1234,digits\r\n', 'latin1'));
    const { lines } = await play('hangman --words words.csv --locale es', 'naño');
    expect(lines.slice(0, 3)).toEqual([
      'Skipped line 1: This row is the header.',
      'Skipped line 3: The word has no letter to guess.',
      'Read 1 word from words.csv.',
    ]);
    expect(lines).toContain('Clue: a year');
    expect(lines).toContain('Incorrect. You have 5 incorrect guesses left.');
    expect(lines.at(-1)).toBe('You win!');
  });

  it.each([
    ['', 'list has no word to guess.'],
    ['PK\x03\x04\0\0\0\0', 'Save it as CSV'],
  ])('refuses the file %j', async (content, cause) => {
    write('list', content);
    expect(await play('hangman --words list')).toMatchObject({
      code: 2,
      errors: expect.stringContaining(cause),
    });
  });
});

describe('Robot Race', () => {
  it('runs the worked example, whose rolls this seed deals', async () => {
    const { lines } = await play('robot-race --seed 1030860', ['Artoo', 'UP', 'Detoo', 'r']);
    expect(lines.slice(0, 18)).toEqual([
      'Welcome to the Robot Game Simulator!',
      'Enter the name of the first robot:',
      'Enter the direction of the first robot:',
      'Enter the name of the second robot:',
      'Enter the direction of the second robot:',
      'Simulation started!',
      ...['Move!', 'Artoo (1,3) Right 6 points', 'Detoo (2,1) Diag 5 points', 'Artoo ahead!'],
      ...['Move!', 'Artoo (2,3) Up 11 points', 'Detoo (4,3) Right 12 points', 'Detoo ahead!'],
      ...['Move!', 'Artoo (2,6) Diag 19 points', 'Detoo (5,3) Right 20 points'],
      'Both are at the same distance from the goal!',
    ]);
    expect(lines.filter((line) => line.includes('has reached the goal'))).toHaveLength(2);
    expect(lines.at(-3)).toBe('Game over!');
  });

  it('asks again after a bad answer', async () => {
    const { text } = await play('robot-race', [
      '',
      'x'.repeat(41),
      'A',
      '',
      'down',
      'Diag',
      'B',
      'u',
    ]);
    expect(text.match(/A name has 1 to 40 characters/g)).toHaveLength(2);
    expect(text.match(/Enter up, right or diagonal/g)).toHaveLength(2);
    expect(text).toContain('Game over!');
  });

  it('lets a player steer', async () => {
    const answers = ['A', 'u', 'B', 'r', 'left', 'hint', 'd'];
    const { text } = await play('robot-race --seed 1030860 --drivers player,dice', answers);
    expect(text).toMatch(/Chance to get home first: A \d+%, B \d+%/);
    expect(text).toMatch(/Enter up, right, diagonal, hint, or nothing.+Try diagonal.+A \(3,3\)/s);
  });
});

describe('Flood-It', () => {
  it.each([
    ['23', 'You win!'],
    ['32', 'You lose!'],
    ['19xu3uh23', 'You win!'],
    ['3r23', 'You win!'],
  ])('answers %s with %s', async (answers, ending) => {
    const { text, lines } = await play('flood-it --board 2x2:0112,2', answers);
    expect(text).toContain('\n. 2\n2 3\nMoves: 0/2  Par: 2  Time: 0:00\n');
    expect(lines.at(-2)).toContain(ending);
    expect(lines.at(-1)).toBe('Board: 2x2:0112,2');
  });

  it('brings back the board that r replaced', async () => {
    const { text } = await play('flood-it --seed 7 --size 8', ['b', 'h', '1', '2', 'r', 'b']);
    expect(text).toContain('There is no board to bring back.');
    const counts = [...text.matchAll(/^Moves: (\d+)/gm)].map(([, count]) => Number(count));
    expect(counts.slice(-2)).toEqual([0, counts.at(-3)]);
    expect(counts.at(-1)).toBeGreaterThan(0);
  });

  it('deals what the seed deals, and another board on r', async () => {
    const { solution } = createMatch(floodIt, { seed: 7, size: 8 }).setup;
    const keys = solution.map((color) => color + 1);
    expect((await play('flood-it --seed 7 --size 8', keys)).text).toContain('You win!');
    const [, first, second] = (await play('flood-it --seed 7 --size 8', 'r')).text.split('\n\n');
    expect(second).not.toContain(first.slice(0, 100));
  });

  it.each([
    [{ isTTY: true }, {}, true],
    [{ isTTY: true }, { NO_COLOR: '1' }, false],
    [{ isTTY: true }, { TERM: 'dumb' }, false],
    [{}, {}, false],
  ])('on %j with %j, has colour: %s', async (screen, env, hasColor) => {
    expect((await play('flood-it', [], { screen, env })).text.includes('\x1b[')).toBe(hasColor);
  });
});

describe('SnowQuest', () => {
  const FILE = 'snow-quest.save.json';

  it('is won from a save by following the hints', async () => {
    const match = createMatch(snowQuest, { seed: 1 });
    while (match.view.status === 'playing') match.play(match.hint());
    const { title } = match.view.ending;
    const { verb } = match.history.at(-1).move;
    match.undo();
    write(FILE, match.save());
    const { text } = await play('snow-quest', ['restore', verb, 'look']);
    expect(text.toLowerCase()).toContain(title.toLowerCase());
    expect(text.match(/^>$/gm)).toHaveLength(2);
  });

  it('saves, and restores in a later run', async () => {
    await play('snow-quest --seed 1', ['save', 'north', 'save', 'quit', 'north', 'save']);
    const saved = loadMatch(snowQuest, read(FILE));
    expect(saved.history).toHaveLength(1);
    expect(readdirSync(directory)).toEqual([FILE]);
    expect((await play('snow-quest --seed 2', ['restore'])).text).toContain(
      createInterpreter(saved).intro().text,
    );
  });

  it('leaves any other file alone, and takes another name', async () => {
    write('notes.txt', 'precious');
    const { text } = await play('snow-quest --save notes.txt', ['save', 'no/such/folder', 'mine']);
    expect(text).toMatch(/notes.txt is not a SnowQuest save.+Cannot write.+Saved to/s);
    expect(read('notes.txt')).toBe('precious');
    expect(loadMatch(snowQuest, read('mine')).view.status).toBe('playing');
  });

  it('asks before it replaces another adventure', async () => {
    const other = createMatch(snowQuest, { seed: 1 }).save();
    write(FILE, other);
    await play('snow-quest --seed 2', ['save', 'no', '']);
    expect(read(FILE)).toBe(other);
    await play('snow-quest --seed 2', ['save', 'what', 'y']);
    expect(read(FILE)).not.toBe(other);
  });

  it('plays on when there is nothing to restore', async () => {
    write('cut.json', '{"version":1');
    const { code, text } = await play('snow-quest', ['restore', 'cut.json', '', 'map']);
    expect(code).toBe(0);
    expect(text).toMatch(/no such file.+Cannot load this save.+\[@\]/s);
  });
});
