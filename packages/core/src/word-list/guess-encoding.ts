import { quote } from '../engine/check.js';
import { decodeAs, findEncoding } from './encodings.js';
import { isLatin, OLD_ENCODINGS, spellingFit } from './spelling.js';

/** One way to read the bytes of a file that is not in Unicode. */
interface Reading {
  encoding: string;
  /** The words that have more than ASCII in them. */
  words: string[];
  fit: number;
  /** The fit, with what the locale and the encoding's popularity add. */
  score: number;
  suitsLocale: boolean;
  isLatin: boolean;
}

const SAMPLE_BYTES = 2000;
const LOCALE_BONUS = 0.25;
// Each encoding starts this far behind the one listed before it.
const RARITY = 0.004;
const CLOSE_CALL = 0.15;
const GOOD_FIT = 0.75;

/** The first words with a byte beyond ASCII. No old encoding has a byte below 0x40 in a letter. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  let start = 0;
  let isForeign = false;
  for (let at = 0; at <= bytes.length && sample.length < SAMPLE_BYTES; at++) {
    const byte = bytes[at] ?? 0;
    isForeign ||= byte >= 0x80;
    if (byte >= 0x40) continue;
    if (isForeign) sample.push(...bytes.subarray(start, Math.min(at, start + 200)), 0x20);
    start = at + 1;
    isForeign = false;
  }
  return Uint8Array.from(sample);
}

function readingsOf(bytes: Uint8Array, tag: string): Reading[] {
  const sample = sampleOf(bytes);
  const readings = Object.entries(OLD_ENCODINGS).flatMap(([encoding, languages], rank) => {
    if (!findEncoding(encoding)) return [];
    const text = decodeAs(encoding, sample);
    const words = text.split(' ');
    return languages.map((language) => {
      const fit = spellingFit(text, language);
      const suitsLocale = language.tags.includes(tag);
      const score = fit + (suitsLocale ? LOCALE_BONUS : 0) - rank * RARITY;
      return { encoding, words, fit, score, suitsLocale, isLatin: isLatin(language) };
    });
  });
  return readings.sort((one, other) => other.score - one.score);
}

/** The old encoding in which the bytes spell the likeliest words. `tag` is a language, or empty. */
export function guessEncoding(bytes: Uint8Array, tag: string): Reading & { doubt?: string } {
  const [best, ...others] = readingsOf(bytes, tag) as [Reading, ...Reading[]];
  const differenceFrom = ({ words }: Reading): number =>
    best.words.findIndex((word, index) => word !== words[index]);
  const rival = others.find(
    (other) => other.score > best.score - CLOSE_CALL && differenceFrom(other) >= 0,
  );
  const isExpected = best.suitsLocale || best.encoding === 'windows-1252';
  if (!rival && isExpected && best.fit >= GOOD_FIT) return best;

  const index = rival ? differenceFrom(rival) : 0;
  const instead = rival ? `, where ${rival.encoding} gives ${quote(rival.words[index])}` : '';
  const doubt = `The file is not in UTF-8, and was read as ${best.encoding}. That gives ${quote(best.words[index])}${instead}. If the letters are wrong, set the language or the encoding.`;
  return { ...best, doubt };
}
