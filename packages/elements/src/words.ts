import type * as WordReader from '@games/core/word-list';
import type { Props } from './attributes.js';
import { loadExtra } from './extras.js';

type Layout = WordReader.WordListOptions;
type Entries = WordReader.WordList['entries'];

/** Each tag's latest list, so that a change to another attribute does not fetch it again. */
const lists = new WeakMap<HTMLElement, { key: string; entries: Entries }>();

async function download(address: string): Promise<Uint8Array> {
  const failure = (cause: string): Error =>
    new Error(`words-src "${address}" could not be loaded: ${cause}.`);

  const response = await fetch(address).catch(() => {
    throw failure(
      location.protocol === 'file:'
        ? 'a page on disk may not read other files, so put the list in the words attribute'
        : 'its server cannot be reached, or does not share it with this site',
    );
  });
  if (!response.ok) throw failure(`its server answered ${response.status}`);
  // A sign-in page or a site's own "not found" would otherwise be played as words.
  if (response.headers.get('content-type')?.includes('text/html')) {
    throw failure('it is a web page, not a word file');
  }
  return new Uint8Array(await response.arrayBuffer());
}

async function read(input: string | Promise<Uint8Array>, layout: Layout): Promise<Entries> {
  const [reader, content] = await Promise.all([loadExtra<typeof WordReader>('word-list'), input]);
  const { entries, skipped, doubts } = await reader.readWordList(content, layout);
  for (const doubt of doubts) console.warn(`<games-hangman>: ${doubt}`);
  if (skipped.length) console.info('<games-hangman> skipped these rows:', skipped);
  return entries;
}

/** Replaces `wordsSrc`, or `words` as text, with the list that `<Hangman/>` takes. */
export async function loadWords(tag: HTMLElement, given: Props): Promise<Props> {
  const { wordsSrc, wordsLayout, ...props } = given;
  const { words, locale } = props;
  const hasFile = wordsSrc !== undefined;
  if (hasFile && words !== undefined) throw new Error('Give words or words-src, but not both.');
  if (!hasFile && typeof words !== 'string') return props;

  const layout = { locale, ...(wordsLayout as object) } as Layout;
  const key = JSON.stringify([wordsSrc, words, layout]);
  let list = lists.get(tag);
  if (list?.key !== key) {
    const input = hasFile ? download(String(wordsSrc)) : String(words);
    list = { key, entries: await read(input, layout) };
    lists.set(tag, list);
  }
  return { ...props, words: list.entries };
}
