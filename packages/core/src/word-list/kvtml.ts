import type { TNode } from 'txml/txml';
import { refuse } from './decode.js';
import { MOST_COLUMNS } from './table.js';
import { elementsAt, parseXml, textIn } from './xml.js';

/** An entry's sides, each in the column of its language's id. */
function readEntry(entry: TNode, languages: string[]): string[] {
  const translations = elementsAt(entry, 'translation');
  const sides = languages.map((id) => translations.find(({ attributes }) => attributes.id === id));
  const [word = '', clue, ...more] = sides.map((side) => textIn(elementsAt(side, 'text')[0]));
  // KHangMan keeps its hint in the word's comment.
  return [word, clue || textIn(elementsAt(sides[0], 'comment')[0]), ...more];
}

/** The rows of one of KDE's vocabulary files. Version 1 has `<e>`, `<o>` and `<t>`. */
export function readKvtml(xml: string): string[][] {
  const root = parseXml(xml);
  if (root?.tagName !== 'kvtml') refuse('This file is XML, and no list of KDE’s.');
  const ids = elementsAt(root, 'entries', 'entry', 'translation').map(
    ({ attributes }) => attributes.id ?? '',
  );
  const languages = [...new Set(ids)]
    .sort((one, other) => Number(one) - Number(other))
    .slice(0, MOST_COLUMNS);
  return [
    ...elementsAt(root, 'entries', 'entry').map((entry) => readEntry(entry, languages)),
    ...elementsAt(root, 'e').map((entry) =>
      [...elementsAt(entry, 'o'), ...elementsAt(entry, 't')].map(textIn),
    ),
  ];
}
