import { beforeEach, describe, expect, it, vi } from 'vitest';
import nextGames from '../test/fixtures/release-1/next-games.json';
import records from '../test/fixtures/release-1/records.json';
import { visit } from '../test/release.js';

// Commit 2f1b12a wrote these files. When a test fails, mend the code: players hold such records.
// `storage` is what the browser held, and `told` is what came of taking `steps` after a reload.

beforeEach(() => {
  vi.useFakeTimers();
});

describe('a record that the first release stored', () => {
  it.each(records)('resumes: $game, $name', (record) => {
    for (const [key, text] of Object.entries(record.storage)) localStorage.setItem(key, text);
    expect(visit(record, record.steps)).toEqual(record.told);
  });
});

describe('Play again', () => {
  it.each(nextGames)('deals what the first release dealt: $game, $name', (run) => {
    expect(visit(run, run.steps)).toEqual(run.told);
  });
});
