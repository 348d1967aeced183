/** What a heading says that its column holds. */
export interface Heading {
  role: keyof typeof ROLES | 'language';
  /** The language that it names, if any. */
  language?: string;
}

// A heading of several words takes the first role here that any of them has: "word meaning" is a meaning.
const ROLES = {
  clue: 'clue hint hinweis tipp indice pista indizio dica подсказка podpowiedz wskazowka ヒント 提示',
  meaning:
    'definition def meaning mean description translation explanation gloss bedeutung ubersetzung erklarung beschreibung traduction sens signification definicion significado traduccion descripcion definizione significato traduzione definicao traducao betekenis vertaling znaczenie tłumaczenie перевод значение определение 意味 訳 意思 释义 翻译 뜻 의미 المعنى معنى الترجمة',
  prompt: 'question back frage ruckseite pregunta pergunta domanda verso synonym opposite antonym',
  example:
    'sentence example context satz beispiel beispielsatz exemple ejemplo oracion esempio exemplo пример 例文 例句',
  extra:
    'id no nr n num number numero nummer номер note tag category topic theme level unit lesson week chapter page date type pos part speech gender article plural reading pronunciation ipa pinyin romaji furigana audio image picture difficulty score point count frequency lektion thema unidad tema categoria nivel unite lecon 読み 拼音',
  word: 'word term vocab vocabulary wordlist headword spelling wort worter vokabel begriff wortschatz mot terme vocabulaire palabra termino vocabulario parola parole palavra termo woord ord słowo słowa słowko slovo слово слова термин 単語 言葉 单词 词语 生词 단어 الكلمة كلمة',
  // Any of these could as well be a word to guess.
  answer:
    'answer solution front phrase frase expression idiom secret keyword name text item verb noun adjective kanji hanzi antwort losung vorderseite reponse recto respuesta resposta risposta',
};
const FILLERS = new Set(
  'the in of to en de del auf my our new key target list guess optional sample what it'.split(' '),
);
const TAGS =
  'en es fr de it pt nl la el ru uk pl cs sk hu ro sv da no fi tr ar he hi ja zh ko vi cy ga ca'.split(
    ' ',
  );
const SUBJECT =
  /^(?:animal|country|capital|city|state|element|symbol|colou?r|fruit|food|sound|author|person|event|place|item|singular|infinitive|present|past)$/i;
const LONGEST_HEADING = 60;

/** The words of a heading, without case or accents: `"Clue (optional):"` as `['clue']`. */
function wordsOf(text: string): string[] {
  const spaced = text.replace(/\(.*\)|[º°]/g, '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return (
    spaced
      .normalize('NFD')
      .toLowerCase()
      .replace(/[\u0300-\u036f]/g, '')
      .match(/[\p{L}\p{M}]+/gu) ?? []
  );
}

let glossary: Map<string, Heading> | undefined;

/** Every word known in a heading. The platform supplies the names of languages, in those languages. */
function buildGlossary(): Map<string, Heading> {
  const known = new Map<string, Heading>();
  for (const tag of 'DisplayNames' in Intl ? TAGS : []) {
    const names = new Intl.DisplayNames(tag, { type: 'language' });
    for (const language of TAGS) {
      const [name, second] = wordsOf(names.of(language) ?? '');
      // The shortest names, such as Hungarian's for Irish, are words of other languages too.
      if (name && !second && !/^[a-z]{1,4}$/.test(name))
        known.set(name, { role: 'language', language });
    }
  }
  for (const [role, words] of Object.entries(ROLES)) {
    for (const word of wordsOf(words)) known.set(word, { role: role as Heading['role'] });
  }
  return known;
}

function lookUp(word: string): Heading | undefined {
  glossary ??= buildGlossary();
  const singulars = word.length > 4 ? [word.replace(/[sne]$/, ''), word.replace(/e[sn]$/, '')] : [];
  return [word, ...singulars, word.replace(/(?<=...)s$/, '')]
    .map((form) => glossary?.get(form))
    .find(Boolean);
}

/** What a cell would mean as a heading, if every word of it belongs in one. */
export function readHeading(cell: string): Heading | undefined {
  if (cell === '#' || cell === '№') return { role: 'extra' };
  if (cell.length > LONGEST_HEADING) return undefined;
  const parts = wordsOf(cell)
    .filter((word) => !FILLERS.has(word))
    .map(lookUp);
  if (!parts.length || parts.includes(undefined)) return undefined;
  const role = Object.keys(ROLES).find((name) => parts.some((part) => part?.role === name));
  const language = parts.find((part) => part?.language)?.language;
  return { role: (role ?? 'language') as Heading['role'], language };
}

/** Whether a text speaks of words, as "Animal vocabulary" does. */
export function mentionsWords(text: string): boolean {
  return wordsOf(text).some((word) => lookUp(word)?.role === 'word');
}

/** Whether a cell names a kind of thing that lists are often made of. */
export function isSubject(cell: string): boolean {
  return SUBJECT.test(cell);
}

export function isClueHeading(heading: Heading | undefined): boolean {
  return ['clue', 'meaning', 'prompt', 'example'].includes(heading?.role ?? '');
}
