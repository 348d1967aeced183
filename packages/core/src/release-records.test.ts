import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { memoryStorage, open, SESSIONS } from '../test/session.js';
import { keptBy } from '../test/stored.js';

// Commit a9bc42b wrote these files. When a test fails, mend the code: players hold such records.
const read = (id) =>
  JSON.parse(
    readFileSync(new URL(`../test/fixtures/release-2/${id}.json`, import.meta.url), 'utf8'),
  );
const clocks = { now: () => 0, calendar: () => Date.UTC(2026, 11, 20, 12) };

describe.each(Object.keys(SESSIONS))('%s, as the second release stored it', (id) => {
  const { records, days } = read(id);

  it.each(records)('opens a record $name', ({ texts, visits }) => {
    for (const { settings, commands, kept } of visits) {
      const session = open(id, { storage: memoryStorage(texts), ...clocks, ...settings });
      commands.forEach(session.send);
      expect(session.state.notice).toBeUndefined();
      expect(keptBy(id, session)).toEqual(kept);
    }
  });

  it('adds the results in a days file', () => {
    const session = open(id, { ...clocks, ...days.settings });
    session.send({ type: 'merge', file: days.file });
    expect(keptBy(id, session).days).toEqual(days.kept);
  });
});
