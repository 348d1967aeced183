import { describe, expect, it } from 'vitest';
import { memoryStorage, movesOf, open, OPTIONS } from '../../test/session.js';

const { words } = OPTIONS.hangman;
const secret = (session) => session.match.setup.word;
const list = (storage, given = words) =>
  open('hangman', { storage, options: { words: given, seed: 1 } });

/** Wins the words that are left of the pass, or `count` of them, and returns them. */
function win(session, count = Infinity) {
  const won = [];
  while (won.length < count && !session.state.game.isListEnded) {
    if (!session.state.can.play) session.do('next');
    won.push(secret(session));
    session.advance();
  }
  return won;
}

describe('a list that the host edits at word 4 of 6', () => {
  function begin() {
    const storage = memoryStorage();
    const session = list(storage);
    const won = win(session, 3);
    session.do('next');
    session.play('z');
    return { storage, won, open: secret(session) };
  }
  const swap = (from, to) => words.map((word) => (word === from ? to : word));

  it.each([
    ['a new clue', ({ open }) => swap(open, { word: open, clue: 'Wet' })],
    ['a typo mended in a played word', ({ won }) => swap(won[1], `${won[1]}s`)],
    ['a typo mended in the open word', ({ open }) => swap(open, `${open}s`)],
    ['another order', () => [...words].reverse()],
  ])('goes on after %s', (_, edit) => {
    const before = begin();
    const edited = edit(before);
    const session = list(before.storage, edited);
    expect(session.state.game).toMatchObject({ place: 4, wins: 3, streak: 3 });
    expect([secret(session).replace(/s$/, ''), session.state.view.misses]).toEqual([
      before.open,
      1,
    ]);
    expect(session.state.view.clue).toBe(edited.find(({ clue }) => clue)?.clue);

    win(list(before.storage, edited), 1);
    const last = list(before.storage, edited);
    win(last);
    const results = last.events.find(({ type }) => type === 'list-end').results;
    expect(results.map(({ word }) => word).sort()).toEqual(
      edited.map((entry) => entry.word ?? entry).sort(),
    );
    last.do('next');
    expect(last.state.game).toMatchObject({ place: 1, wins: 6, results: [] });
    expect(new Set(win(last)).size).toBe(6);
  });

  it('plays words that were added, and skips the open one if it was removed', () => {
    const { storage, won, open } = begin();
    const edited = [...words.filter((word) => word !== open), 'shrew', 'mink'];
    expect([...won, ...win(list(storage, edited))].sort()).toEqual(edited.sort());
  });

  it('ends the list if the open word was the last, and was removed', () => {
    const { storage, won } = begin();
    const { game } = list(storage, won).state;
    expect(game).toMatchObject({ isListEnded: true, place: 3, wins: 3 });
    expect(game.results.map(({ word }) => word)).toEqual(won);
  });

  it('goes on when a mended word changes the language', () => {
    const { storage, won } = begin();
    const options = { words: swap(won[0], `${won[0]}ñ`), seed: 1, locale: 'es' };
    const { game, view } = open('hangman', { storage, options }).state;
    expect([game.place, game.wins, view.locale, view.misses]).toEqual([4, 3, 'es', 1]);
  });

  it("starts afresh on another week's list, and keeps this one", () => {
    const { storage } = begin();
    const other = list(storage, ['plum', 'pear', 'otter', 'fig', 'lime', 'kiwi']);
    expect(other.state.game).toMatchObject({ place: 1, wins: 0 });
    win(other, 1);
    expect(list(storage).state.game).toMatchObject({ place: 4, wins: 3 });
  });
});

it('goes on to the next word when the one that has just ended is mended', () => {
  const storage = memoryStorage();
  const [first] = win(list(storage), 1);
  const { game, view } = list(storage, words.with(words.indexOf(first), `${first}s`)).state;
  expect([game.place, game.wins, view.status]).toEqual([2, 1, 'playing']);
});

describe('a list of words that rhyme', () => {
  const rhymes = ['bat', 'hat', 'mat', 'rat', 'sat', 'vat'];

  it.each([
    ['cat', 'cat', 3],
    ['horse', 'first', 2],
  ])('gives no other word the result of one that becomes %s', (now, credited, place) => {
    const storage = memoryStorage();
    const session = list(storage, rhymes);
    const [first, second] = win(session, 2);
    session.do('next');
    const { game } = list(storage, rhymes.with(rhymes.indexOf(first), now)).state;
    const expected = [credited === 'first' ? first : credited, second];
    expect([game.results.map(({ word }) => word), game.place]).toEqual([expected, place]);
  });
});

describe('a list with an id', () => {
  const named = (storage, listId, given) =>
    open('hangman', { storage, options: { words: given, seed: 1, listId } });

  it('keeps its results when every word is replaced', () => {
    const storage = memoryStorage();
    win(named(storage, 'week 1', words), 2);
    const session = named(storage, 'week 1', ['plum', 'pear', 'fig']);
    expect(win(session).sort()).toEqual(['fig', 'pear', 'plum']);
    expect(session.state.game).toMatchObject({ wins: 5, place: 3 });
  });

  it('starts afresh under another id, and goes on when it is first given one', () => {
    const storage = memoryStorage();
    win(list(storage), 2);
    win(named(storage, 'week 1', words), 1);
    expect(named(storage, 'week 1', words).state.game.wins).toBe(3);
    const other = memoryStorage();
    win(named(other, 'week 1', words), 2);
    expect(named(other, 'week 2', words).state.game).toMatchObject({ place: 1, wins: 0 });
  });
});

it.each([
  ['привет', 'q'],
  ['한글', 'ㅎ'],
  ['cat', 'Ж'],
])('charges nothing at %s for %s, which has no key', (word, letter) => {
  const session = open('hangman', { options: { word } });
  session.play(letter);
  expect(session.events.at(-1)).toMatchObject({ reason: 'no-key', move: letter.toLowerCase() });
  expect(session.state.view.guesses).toBe(0);
});

it("keeps each word's time and wrong letters, through a reload", () => {
  let ms = 0;
  const storage = memoryStorage();
  const settings = { storage, options: { words: ['tea'] }, now: () => ms };
  const session = open('hangman', settings);
  ms = 4000;
  session.play('z', 'Q', 't', 'e');
  session.do('hint');
  expect(open('hangman', settings).state.game.results).toEqual([
    { word: 'tea', won: true, misses: 2, hints: 1, wrong: ['z', 'q'], elapsedMs: 4000 },
  ]);
});

it('lets nobody skip, restart or undo a word of a list', () => {
  const session = list();
  session.play('z');
  session.do('next', 'restart', 'undo');
  expect([session.types().slice(-3), movesOf(session)]).toEqual([Array(3).fill('refused'), 1]);
});

it("does not score a friend's words, and goes back to the word with its guesses and hints", () => {
  const session = list();
  session.do('hint');
  const { view } = session.state;
  for (const word of ['zebu', 'yak']) {
    session.send({ type: 'deal', options: { word } });
    session.advance();
    expect(session.events.at(-1)).toMatchObject({ type: 'end', scored: false });
  }
  session.do('next');
  expect(session.state).toMatchObject({ view, stats: { hints: 1 }, game: { wins: 0, place: 1 } });
});

it('names a repeated letter by its key', () => {
  const session = list();
  session.play('e', 'É');
  expect(session.events.at(-1)).toMatchObject({ reason: 'already-guessed', move: 'e' });
});
