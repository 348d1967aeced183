import { beforeEach, expect, it, vi } from 'vitest';
import { findPlace, keepPlace } from './places.js';
import { changeSetUp, followGame } from './set-up.js';

const spec = { id: 'hangman', dealtBy: ['round'], list: { name: 'words', top: { round: '0' } } };
const values = { seed: 'a', round: '0', words: 'one', drawing: 'gallows' };
const place = { key: 'key', opened: { seed: 'a', round: '0' } };
const atThirdWord = followGame({ values, place }, place, { round: '2' }, false);

beforeEach(() => {
  const methods = {
    getItem: (key) => store[key] ?? null,
    setItem: (key, text) => (store[key] = text),
    removeItem: (key) => Reflect.deleteProperty(store, key),
  };
  const store = Object.create(methods);
  vi.stubGlobal('localStorage', store);
});

it.each([
  [{ drawing: 'snowman' }, true, '2'],
  [{ words: 'edited' }, true, '2'],
  [{ seed: 'b' }, false, '0'],
  [{ round: '0' }, false, '0'],
])('after the change %j, whether the run goes on is %s, at round %s', (changes, goesOn, round) => {
  const next = changeSetUp(spec, atThirdWord, changes);
  expect([next.place === place, next.values.round]).toEqual([goesOn, round]);
});

it('ignores a run that the controls have left behind', () => {
  const next = changeSetUp(spec, atThirdWord, { seed: 'b' });
  expect(followGame(next, place, { seed: 'a' }, false)).toBe(next);
});

it('keeps the last twelve runs that were played, and nothing of those only looked at', () => {
  const open = (seed, isPlayed) => {
    const opened = findPlace('game', { seed }, { seed });
    localStorage.setItem(opened.key, seed);
    keepPlace('game', opened, { seed }, isPlayed);
  };
  for (const seed of 'abcdefghijklmn') open(seed, true);
  for (const seed of 'uvwxyz') open(seed, false);
  const kept = Object.values(localStorage).filter((text) => text.length === 1);
  expect(kept.join('')).toBe('defghijklmnz');
});

it.each(['{', '7', '[null]', '[{}]'])('opens a new run when the index is %s', (text) => {
  localStorage.setItem('games-demo:places:game', text);
  expect(findPlace('game', { seed: 'a' }, { seed: 'a' }).opened).toEqual({ seed: 'a' });
});
