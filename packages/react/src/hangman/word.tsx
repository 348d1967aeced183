import type { Formatter } from '@games/core/engine';
import type { hangmanLabels, HangmanTile, HangmanView } from '@games/core/hangman';
import type { ReactElement } from 'react';

export type Wording = Formatter<typeof hangmanLabels>;

// The stylesheet has a size of tile for each.
const TILES_ACROSS = [7, 10, 15];

/** The language and direction of the letters, which need not be those of the page. */
export function scriptOf({ locale, letters }: HangmanView): { lang: string; dir: 'rtl' | 'ltr' } {
  const count = letters.filter(({ letter }) => /[\u0590-\u08ff]/.test(letter)).length;
  return { lang: locale, dir: count * 2 > letters.length ? 'rtl' : 'ltr' };
}

/** The word as a screen reader should say it: letter by letter. */
export function spell({ tiles }: HangmanView, t: Wording): string {
  const names = tiles.map(({ text }) => (text === ' ' ? t('space') : text || t('blank')));
  return t('secretWord', { word: names.join(', ') });
}

/** How many letters there are to find, and any clue. */
export function describeLength({ tiles, clue }: HangmanView, t: Wording): string {
  const length = t('wordLength', { count: tiles.filter(({ kind }) => kind !== 'given').length });
  return clue ? `${length} ${t('clue', { clue })}` : length;
}

/** Each word keeps the space after it, so that a line breaks between words. */
function splitWords(tiles: readonly HangmanTile[]): HangmanTile[][] {
  const words: HangmanTile[][] = [[]];
  for (const tile of tiles) {
    words.at(-1)?.push(tile);
    if (tile.text === ' ') words.push([]);
  }
  return words;
}

export function Word({ view, t }: { view: HangmanView; t: Wording }): ReactElement {
  const words = splitWords(view.tiles);
  const longest = Math.max(...words.map((word) => word.length));
  // A phrase gets smaller tiles too, so that it takes about three lines.
  const needed = Math.max(longest, view.tiles.length / 2.5);
  const across = TILES_ACROSS.find((count) => count >= needed) ?? TILES_ACROSS.at(-1);
  const [before, after] = t('secretWord').split('{word}');

  return (
    <div className="gm:text-center" role="img" aria-label={spell(view, t)}>
      <span className="gm-word-label gm:text-xs gm:text-muted">{before}</span>
      <span className="gm-tiles">
        <span className="gm-word" translate="no" data-across={across} {...scriptOf(view)}>
          {words.map((word, index) => (
            <span key={index}>
              {word.map(({ kind, text }, place) => (
                <span
                  key={place}
                  className="gm-part"
                  data-part="tile"
                  data-state={text === ' ' ? 'space' : kind}
                >
                  <span>{text || '?'}</span>
                </span>
              ))}
            </span>
          ))}
        </span>
      </span>
      <span className="gm-word-label gm:text-xs gm:text-muted">{after}</span>
    </div>
  );
}
