const PATTERNS = {
  latin: /^\p{sc=Latn}/u,
  greek: /^\p{sc=Grek}/u,
  cyrillic: /^\p{sc=Cyrl}/u,
  armenian: /^\p{sc=Armn}/u,
  hebrew: /^\p{sc=Hebr}/u,
  arabic: /^\p{sc=Arab}/u,
  georgian: /^\p{sc=Geor}/u,
  ethiopic: /^\p{sc=Ethi}/u,
  hiragana: /^\p{sc=Hira}/u,
  katakana: /^[\p{sc=Kana}ー]/u,
  han: /^\p{sc=Han}/u,
  hangul: /^\p{sc=Hang}/u,
};

type Named = keyof typeof PATTERNS;

/** A script by its name, or else by the first code point of its block of 128. */
export type Script = Named | number;

const NAMES = Object.keys(PATTERNS) as Named[];

export const codeOf = (letter: string): number => letter.codePointAt(0) ?? 0;

export function scriptOf(letter: string): Script {
  const code = codeOf(letter);
  return NAMES.find((name) => PATTERNS[name].test(letter)) ?? code - (code % 128);
}

/** `count` characters in code point order. */
export function run(first: number, count: number): string[] {
  return Array.from({ length: count }, (_, index) => String.fromCodePoint(first + index));
}

/** The aligned run of `size` code points around a letter: Unicode keeps like letters together. */
export function neighbours(letter: string, size: number): string[] {
  const code = codeOf(letter);
  return run(code - (code % size), size);
}

/** The characters of a text in which `a-z` stands for a run of code points. */
export function spellOut(letters: string): string[] {
  return (letters.match(/.-.|./g) ?? []).flatMap((part) => {
    const first = part.charCodeAt(0);
    return run(first, part.charCodeAt(part.length - 1) - first + 1);
  });
}
