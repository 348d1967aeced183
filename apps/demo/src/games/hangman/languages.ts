import type { HangmanWord } from '@games/core/hangman';

/** Each language's name in English and in itself, and its letters beyond a to z. The commoner come first. */
const LANGUAGES: [tag: string, name: string, ownName: string, letters: string][] = [
  ['en', 'English', 'English', 'é'],
  ['es', 'Spanish', 'Español', 'áéíñóúü'],
  ['fr', 'French', 'Français', 'àâæçéèêëîïôœùûÿ'],
  ['de', 'German', 'Deutsch', 'äöüßé'],
  ['it', 'Italian', 'Italiano', 'àèéìòù'],
  ['pt', 'Portuguese', 'Português', 'áàâãçéêíóôõú'],
  ['nl', 'Dutch', 'Nederlands', 'éèëïö'],
  ['pl', 'Polish', 'Polski', 'ąćęłńóśźż'],
  ['sv', 'Swedish', 'Svenska', 'åäöé'],
  ['da', 'Danish', 'Dansk', 'æøåé'],
  ['nb', 'Norwegian', 'Norsk', 'æøåé'],
  ['fi', 'Finnish', 'Suomi', 'åäö'],
  ['tr', 'Turkish', 'Türkçe', 'âçğıöşü'],
  ['cs', 'Czech', 'Čeština', 'áčďéěíňóřšťúůýž'],
  ['sk', 'Slovak', 'Slovenčina', 'áäčďéíĺľňóôŕšťúýž'],
  ['hu', 'Hungarian', 'Magyar', 'áéíóöőúüű'],
  ['ro', 'Romanian', 'Română', 'ăâîșşțţ'],
  ['hr', 'Croatian', 'Hrvatski', 'čćđšž'],
  ['lt', 'Lithuanian', 'Lietuvių', 'ąčęėįšųūž'],
  ['lv', 'Latvian', 'Latviešu', 'āčēģīķļņšūž'],
  ['et', 'Estonian', 'Eesti', 'äõöüšž'],
  ['is', 'Icelandic', 'Íslenska', 'áæðéíóöþúý'],
  ['vi', 'Vietnamese', 'Tiếng Việt', 'à-ãè-êìíò-õùúýăđĩũơưạ-ỹ'],
  ['ru', 'Russian', 'Русский', 'а-яё'],
  ['uk', 'Ukrainian', 'Українська', 'а-щьюяґєії'],
  ['bg', 'Bulgarian', 'Български', 'а-ъьюя'],
  ['sr', 'Serbian', 'Српски', 'а-ик-шђјљњћџ'],
  ['el', 'Greek', 'Ελληνικά', 'ΐά-ώ'],
  ['he', 'Hebrew', 'עברית', 'א-ת'],
  ['ar', 'Arabic', 'العربية', 'ء-ي'],
  ['fa', 'Persian', 'فارسی', 'ء-يپچژکگی'],
  ['hi', 'Hindi', 'हिन्दी', '\\p{sc=Devanagari}'],
  ['th', 'Thai', 'ไทย', '\\p{sc=Thai}'],
  ['zh', 'Chinese', '中文', '\\p{sc=Han}'],
  ['ja', 'Japanese', '日本語', '\\p{sc=Han}ぁ-ー'],
  ['ko', 'Korean', '한국어', '\\p{sc=Hangul}'],
];
const SAMPLE_WORDS = 1000;

/** What a menu calls each language, by its tag, in the order of the alphabet. */
export const LANGUAGE_NAMES = new Map(
  LANGUAGES.map(([tag, name, own]): [string, string] => [
    tag,
    name === own ? name : `${name} (${own})`,
  ]).sort(([, one], [, other]) => one.localeCompare(other, 'en')),
);

/** The tag for a language's name, such as `es` for "Spanish" or "español". Other text stays as it is. */
export function toTag(text: string): string {
  const isText = (name: string): boolean =>
    name.localeCompare(text.trim(), 'en', { sensitivity: 'base' }) === 0;
  return LANGUAGES.find(([, name, own]) => isText(name) || isText(own))?.[0] ?? text;
}

/** The language that spells the most of a list's letters, unless `current` spells as many. */
export function suggestLanguage(
  words: readonly HangmanWord[],
  current: string,
): string | undefined {
  const sample = words.slice(0, SAMPLE_WORDS);
  const text = sample.map(({ word }) => word.toLowerCase()).join('');
  // Kanji alone would pass for Chinese, so the kana of their readings count too.
  const readings = sample
    .filter(({ word }) => /\p{sc=Han}/u.test(word))
    .flatMap(({ clue }) => clue?.match(/[ぁ-ー]/) ?? []);
  const foreign = text.replace(/[a-z]|\P{L}/gu, '') + readings.join('');
  const scores = LANGUAGES.map(([tag, , , letters]) => ({
    tag,
    score: foreign.match(new RegExp(`[${letters}]`, 'gu'))?.length ?? 0,
  }));
  const [best] = scores.toSorted((one, other) => other.score - one.score);
  const now = scores.find(({ tag }) => tag === current.split('-')[0]);
  return best && now && best.score > now.score ? best.tag : undefined;
}
