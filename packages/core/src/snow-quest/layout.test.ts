import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { monster } from './world/monster.js';
import { people } from './world/people.js';

/** Each may import only itself and those before it. The parser stands apart, and imports none. */
const layers = ['world', 'rules', 'story', 'actions', 'guide', 'commands', 'verbs', 'interpreter'];

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const filesIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url)).map((file) => `${folder}/${file}`);
const foldersUsedBy = (file) =>
  [...read(file).matchAll(/from '\.\.\/(\w+)\//g)].map(([, folder]) => folder);

describe("SnowQuest's code", () => {
  it.each(layers)('keeps %s from importing what is built on it', (layer) => {
    const later = layers.slice(layers.indexOf(layer) + 1);
    const uses = filesIn(layer).flatMap((file) => foldersUsedBy(file).map((used) => [file, used]));
    expect(uses.filter(([, used]) => later.includes(used))).toEqual([]);
  });

  it('has a parser that imports nothing from outside itself', () => {
    expect(filesIn('parser').filter((file) => /from '(?!\.\/)/.test(read(file)))).toEqual([]);
  });

  it('names the people and the monster only in world/', () => {
    const given = Object.values(people).flatMap(({ name }) => name.match(/^[A-Z]\w+/) ?? []);
    const names = new RegExp(
      `\\b(${[...Object.keys(people), ...given, monster.name].join('|')})\\b`,
      'i',
    );
    const files = [...layers.slice(1), 'parser'].flatMap(filesIn);
    expect(
      [...files, 'game.ts', 'view.ts', 'types.ts'].filter((file) => names.test(read(file))),
    ).toEqual([]);
  });
});
