/** A text in each of Arabic's six plural forms. */
export type Count = Record<Intl.LDMLPluralRule, string>;

/** The shapes that a noun takes when it is counted. One and two are said without a figure. */
interface Noun {
  one: string;
  two: string;
  /** After 3 to 10. */
  few: string;
  /** After 11 to 99. */
  many: string;
  /** After 0, and after 100 to 102. */
  other: string;
}

/** Counts a noun, alone or at the `#` of a sentence. */
export function counted(noun: Noun, sentence = '#'): Count {
  const say = (count: string): string => sentence.replace('#', count);
  return {
    zero: say(`{count} ${noun.other}`),
    one: say(noun.one),
    two: say(noun.two),
    few: say(`{count} ${noun.few}`),
    many: say(`{count} ${noun.many}`),
    other: say(`{count} ${noun.other}`),
  };
}

/** A feminine noun, given its singular and plural. Its other shapes follow from the singular. */
export function feminine(singular: string, plural: string): Noun {
  const two = `${singular.slice(0, -1)}تان`;
  return { one: `${singular} واحدة`, two, few: plural, many: singular, other: singular };
}

/** A masculine noun, given its singular, dual, plural and accusative. */
export function masculine(singular: string, two: string, few: string, many: string): Noun {
  return { one: `${singular} واحد`, two, few, many, other: singular };
}

/** A noun after a preposition, where the dual has another ending. */
export function genitive(noun: Noun): Noun {
  return { ...noun, two: noun.two.replace(/ان$/, 'ين') };
}
