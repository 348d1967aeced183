import * as core from '@games/core';
import { describe, expect, it } from 'vitest';
import { floodItLabels as arabic } from './ar/index.js';

const LANGUAGES = ['es', 'fr', 'de', 'pt', 'ja', 'ar'];
const TABLES = [
  'adventureLabels',
  'floodItLabels',
  'hangmanLabels',
  'robotRaceLabels',
  'snowQuestLabels',
] as const;
const COUNTS = Array.from({ length: 1000 }, (_, count) => count);

/** What a player types, or reads off a key or the map, which no language may change. */
const LITERALS = [
  ['adventureLabels', 'rules', ['north', 'take all', 'look', 'Tab', '@', '*', '!']],
  ['snowQuestLabels', 'rules', ['north', 'take axe', 'talk to trapper', 'Tab', '@', '*', '!']],
  ['robotRaceLabels', 'steerKeys', ['↑', 'D', '→']],
  ['robotRaceLabels', 'againKey', ['R']],
  ['floodItLabels', 'badId', ['2x2:0112,2']],
] as const;

const slotsOf = (text: string) => [...new Set(text.match(/\{[^}]*\}?/g))].sort();
const textOf = (label: core.Label, form: Intl.LDMLPluralRule) =>
  typeof label === 'string' ? label : (label[form] ?? label.other);
const isCounted = (label: core.Label) => typeof label !== 'string' || label.includes('{count}');

describe.each(LANGUAGES)('%s', async (lang) => {
  const tables: Record<string, Record<string, core.Label>> = await import(`./${lang}/index.ts`);
  const rules = new Intl.PluralRules(lang);
  const forms = [...new Set(COUNTS.map((count) => rules.select(count)))].sort();
  const countsOf = (form: string) => COUNTS.filter((count) => rules.select(count) === form);

  it('has a table for each game and one for the frame, and nothing else', () => {
    expect(Object.keys(tables).sort()).toEqual(['commonLabels', ...TABLES].sort());
  });

  it.each(LITERALS)('keeps what is typed in %s.%s', (name, key, literals) => {
    for (const literal of literals) expect(tables[name]?.[key]).toContain(literal);
  });

  describe.each(TABLES)('%s', (name) => {
    const english: Record<string, core.Label> = core[name];
    const table = tables[name] ?? {};
    const entries = Object.entries(english).map(([key, source]) => ({
      key,
      source,
      label: table[key] ?? '',
    }));

    it('has the English keys', () => {
      expect(Object.keys(table).sort()).toEqual(Object.keys(english).sort());
    });

    it('has the English slots in every form', () => {
      for (const { key, source, label } of entries) {
        for (const form of forms) {
          // A form that stands for one number alone, as the Arabic dual does, may spell it out.
          const maySpell = typeof label !== 'string' && countsOf(form).length === 1;
          const needed = (text: string) =>
            slotsOf(text).filter((slot) => !(maySpell && slot === '{count}'));
          expect(needed(textOf(label, form)), `${key}.${form}`).toEqual(
            needed(textOf(source, form)),
          );
        }
      }
    });

    it('has its own plural forms wherever English counts', () => {
      for (const { key, source, label } of entries) {
        if (typeof label === 'string') {
          const needsForms = typeof source !== 'string' && forms.length > 1;
          expect(needsForms, `${key} needs plural forms`).toBe(false);
        } else {
          expect(isCounted(source), `${key} has no count to choose a form by`).toBe(true);
          expect(Object.keys(label).sort(), key).toEqual(forms);
        }
      }
    });

    it('leaves no sentence in English', () => {
      for (const { key, source, label } of entries) {
        const sentence = textOf(source, 'other');
        const words = sentence.replace(/\{\w+\}/g, '').match(/\p{L}+/gu) ?? [];
        if (words.length > 2) expect(textOf(label, 'other'), key).not.toBe(sentence);
      }
    });
  });
});

it.each([
  [1, 'بقيت نقلة واحدة.', 'حُلّت في نقلة واحدة'],
  [2, 'بقيت نقلتان.', 'حُلّت في نقلتين'],
  [3, 'بقيت 3 نقلات.', 'حُلّت في 3 نقلات'],
  [11, 'بقيت 11 نقلة.', 'حُلّت في 11 نقلة'],
])('counts %i moves in Arabic, as a subject and after a preposition', (count, left, solved) => {
  const t = core.createFormatter(core.floodItLabels, arabic, 'ar');
  expect([t('movesLeft', { count }), t('solution', { count })]).toEqual([left, solved]);
});
