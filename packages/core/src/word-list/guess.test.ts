import { describe, expect, it } from 'vitest';
import { parseWordList } from '@games/core/word-list';
import { expectGameError } from '../../test/game-contract.js';

const show = ({ entries }) =>
  entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join(' / ');
const PLAIN = 'cat / dog';
const PAIRS = 'cat=gato / dog=perro';

// prettier-ignore
const CLEAR = [
  ...[' – ', ' — ', ': ', ' : ', ' = ', '=', ' → ', ' -> ', '\u00a0\t', '    ', '，', ' ...... '].map((mark) => [`cat${mark}gato\ndog${mark}perro`, PAIRS]),
  ['cat - gato\ndog–perro', PAIRS],
  ['cat (gato)\ndog (perro)', PAIRS],
  ['cat\t\tgato\ndog\tperro', PAIRS],
  ['cat: a small, furry pet', 'cat=a small, furry pet'],
  ['to be: ser; estar\nto go: ir; andar', 'to be=ser; estar / to go=ir; andar'],
  ['well-known\nT-shirt\ncat', 'well-known / T-shirt / cat'],
  ['cat\vdog', PLAIN],

  ...['1) cat\n2) dog', 'a)\tcat\nb)\tdog', '•\tcat\n•\tdog', '- cat\n- dog', '1.cat\n2.dog', 'i. cat\nii. dog', '1 cat\n2 dog', '21\tcat\n22\tdog'].map((file) => [file, PLAIN]),
  ['1. cat - gato\n2. dog - perro', PAIRS],
  ['- cat - gato\n- dog - perro', PAIRS],
  ['1.\tcat\tgato\n2.\tdog\tperro', PAIRS],
  ['0,cat,gato\n1,dog,perro', PAIRS],
  ['1;cat;gato\n2;dog;perro\n4;hen;gallina', `${PAIRS} / hen=gallina`],
  ['2+2,four\n3+3,six', 'four=2+2 / six=3+3'],

  ...['Inglés,Español', 'Palabras,Pistas', 'Spanish word,Clue', 'Word,Sentence', 'Words,What it means', 'Vokabeln,Übersetzung', 'Animal,Sound'].map((header) => [`${header}\ncat,gato\ndog,perro`, PAIRS]),
  ['No,Animal,Tier\n1,cat,gato\n2,dog,perro', PAIRS],
  ['| Pet | Mascota |\n|---|:--:|\n| **cat** | gato |\n| dog | perro |', PAIRS],
  ['Week 3 spelling\ncat\ndog', PLAIN],
  ['Animals\n\ncat\ndog', PLAIN],
  ['Name: ______ Date: ____\nUnit 3 - Animals\n\n1. cat\n\nHarder:\n2. dog', PLAIN],
  ['Bonus round\nMay\n1. cat\n2. dog\n\nBonus words\n3. hen\n4. owl', `${PLAIN} / hen / owl`],
  ['O2,air\nN2,gas', 'O2=air / N2=gas'],
  ['Animal,Spanish\ncat,gato\ndog,perro', PAIRS],
  ['Monday\nTuesday\nMarch', 'Monday / Tuesday / March'],
  ['```tsv\nHund\tchien\nKuh\tvache\n```', 'Hund=chien / Kuh=vache'],
  ['lunes,Monday\ngato,cat\nperro,dog', 'lunes=Monday / gato=cat / perro=dog'],
  ['lunes,Monday\ngato,cat\nmayo,May\nperro,dog', 'lunes=Monday / gato=cat / mayo=May / perro=dog'],
  ['ox\nelephant\nhippopotamus\nguinea pig', 'ox / elephant / hippopotamus / guinea pig'],
  ['Ion;Ein geladenes Teilchen.\nAtom;Teilchen\nBase;Lauge\nSalz;Kristall', 'Ion=Ein geladenes Teilchen. / Atom=Teilchen / Base=Lauge / Salz=Kristall'],

  ['Unit,Spanish word,English\nPets,gato,cat', 'gato=cat'],
  ['Word,Translation,Clue\ngato,cat,purrs', 'gato=purrs'],
  ['Term\tPart of speech\tDefinition\ncat\tnoun\tpet', 'cat=pet'],
  ['expression,reading,meaning\nねこ,ねこ,cat\n犬,いぬ,dog', 'ねこ=cat / 犬=dog'],
  ['Question,Answer\nWhat purrs?,cat', 'cat=What purrs?'],
  ['el gato\tthe cat\nla casa\tthe house\nespañol\tSpanish\nperro\tdog', 'el gato=the cat / la casa=the house / español=Spanish / perro=dog'],
  ['español,Spanish\ngato,cat', 'español=Spanish / gato=cat'],

  ['cat\tsays "meow";dog\tbarks;hen\tclucks;', 'cat=says "meow" / dog=barks / hen=clucks'],
  ['cat\ta pet; furry;dog\tbarks;hen\tclucks;', 'cat=a pet; furry / dog=barks / hen=clucks'],
  ['cat,a pet\nthat purrs;dog,barks;hen,clucks;', 'cat=a pet\nthat purrs / dog=barks / hen=clucks'],

  ['#html:false\n{{c1::Paris}}\tcapital', 'Paris=capital'],
  ['#separator:tab\n{{c1::Paris}} is in {{c2::France}}\t\nRome\tItaly', 'Paris=[…] is in France / Rome=Italy'],
  ['#separator:tab\n# my deck\n#html:true\n<b>cat</b>\tgato\n#later\ndog\tperro', PAIRS],
  ['#separator:Semicolon\n#columns:Id;Word;Clue\nabc;cat;gato\nxyz;dog;perro', PAIRS],
  ['#html:true\n<style>b{color:red}</style>cat\tgato', 'cat=gato'],

  ['#html:true\ntimes\t2 &times; 3 &rarr; &pound;6', 'times=2 × 3 → £6'],
  ['#html:true\n<ruby>猫<rt>ねこ</rt></ruby>\tcat\n<ruby>犬<rp>(</rp><rt>いぬ<rp>)</ruby>\tdog', '猫=cat / 犬=dog'],
  ['#separator:tab\n{{c1::Paris is in {{c2::France::land}}}}\t\nSee {{c1::{{c2::New}} York::city}} {{c3::{{c4::soon}}}}\t', 'Paris is in France / New York=See [city] soon'],

  ['{"tags": [], "words": ["cat", "dog"]}', PLAIN],
  ['{"tags": ["pets"], "words": ["cat", "dog"]}', PLAIN],
  ['{"tags": [], "pets": ["cat", "dog"]}', PLAIN],
  ['{"word": "cat", "tags": ["pets"]}', 'cat'],
  ['<kvtml><entries><!-- <entry><translation id="0"><text>owl</text></translation></entry> --><entry><translation id="1"><text>gato</text></translation><translation id="0"><text><![CDATA[cat]]></text></translation></entry><entry><translation id="1"><text>búho</text></translation></entry><entry><translation id="0"><text>d&#111;g</text></translation><translation id="1"><text>perro</text></translation></entry></entries></kvtml>', PAIRS],
  ['["cat", {"clue": "perro", "word": "dog"}]', 'cat / dog=perro'],
  ['{"title": "Pets", "words": ["cat", "dog"]}', PLAIN],
  ['{"cat": "gato", "dog": "perro"}', PAIRS],
  ['```json\n// pets\n["cat", "dog"]\n```\n', PLAIN],
  ['[{"id": 3, "definition": "gato", "term": "cat"}]', 'cat=gato'],
  ['["Words", "1. FC Köln", "a, b"]', 'Words / 1. FC Köln / a, b'],
  ['2\ncat/SM\ndog', PLAIN],
  ['<?xml version="1.0"?><kvtml version="2.0"><entries><entry id="0"><translation id="0"><text>cat</text></translation><translation id="1"><text>Tom &amp; co</text></translation></entry><entry id="1"><translation id="0"><text>dog</text><comment>barks</comment></translation></entry></entries><lessons><entry id="0"/></lessons></kvtml>', 'cat=Tom & co / dog=barks'],
  ['<kvtml><e><o l="en">cat</o><t>gato</t></e><e m="1"><o>dog</o><t>perro</t></e></kvtml>', PAIRS],
];

// prettier-ignore
const DOUBTFUL = [
  ['question,answer\nhot,cold\nbig,small', 'question=answer / hot=cold / big=small', 'may be a heading'],
  ['Animals\ncat\ndog', PLAIN, 'may be a word'],
  ['Country,Capital\nFrance,Paris', 'France=Paris', 'may be a word'],
  ['cat\tgato\ndog, perro', PAIRS, 'split at another mark'],
  ['cat = gato\ndog: perro', PAIRS, 'split at another mark'],
  ['cat\ta pet\nthat purrs\ndog\tbarks\nhen\tclucks', 'cat=a pet\nthat purrs / dog=barks / hen=clucks', 'added to the clue'],
  ['cat,gato\ndog\nhen,gallina', 'cat=gato / dog / hen=gallina', 'has no clue'],
  ['go, went - ir\nsee, saw - ver', 'go, went=ir / see, saw=ver', 'a comma would do'],
  ['pets,cat,gato\npets,dog,perro', PAIRS, 'text to their left'],
  ['ねこ,ねこ,cat\n犬,いぬ,dog', 'ねこ=cat / 犬=dog', '3 columns hold text'],
  ['A small furry pet,cat', 'A small furry pet=cat', 'the other way round'],
  ['Word,Sentence\ncat,The cat sat.', 'cat=The cat sat.', 'gives the word away'],
  ['1. FC Köln\nBayern\nHertha\nMainz', '1. FC Köln / Bayern / Hertha / Mainz', 'holds more'],
  ['cat,gato\nBirds,\nhen,gallina', 'cat=gato / Birds / hen=gallina', 'has no clue'],
  ['Pets,cat,gato\n,dog,perro', PAIRS, 'column 2'],
  ['English,Spanish,,English,Spanish\ncat,gato,,egg,huevo', 'cat=gato', 'a second list'],
  ['1\tcat\t3\towl\n2\tdog\t4\tpig', 'cat=owl / dog=pig', 'a second list'],
  ['cat-gato\ndog-perro', 'cat-gato / dog-perro', 'hyphen'],
  ['cat dog hen owl', 'cat dog hen owl', 'several words'],
  ['cat\ngato\n\ndog\nperro', 'cat / gato / dog / perro', 'pairs'],
  ['cat\n--\nKatze\n==\ndog\n--\nHund', 'cat / Katze / dog / Hund', 'only a mark such as "--"'],
  ['사과01\n학교', '사과01 / 학교', 'ends in a number'],
  ['niÃ±o', 'niÃ±o', 'wrong encoding'],
];

describe('the guess', () => {
  it.each(CLEAR)('reads %j with no doubt', (file, entries) => {
    const list = parseWordList(file);
    expect([show(list), list.doubts]).toEqual([entries, []]);
  });

  it.each(DOUBTFUL)('reads %j, and says what else it may be', (file, entries, doubt) => {
    const list = parseWordList(file);
    expect([show(list), list.doubts.join('\n')]).toEqual([entries, expect.stringContaining(doubt)]);
  });

  // prettier-ignore
  it.each([
    ['capitals', 'Vogel,Oiseau', 'Hund,chien\nKatze,chat\nKuh,vache'],
    ['length', 'Fachwort;Erläuterung', 'Ion;Geladenes Teilchen\nSäure;Gibt Protonen ab\nBase;Nimmt Protonen auf'],
    ['script', 'Tier,Übertragung', 'Hund,Собака\nKatze,Кошка\nKuh,Корова'],
    ['letters', 'räkneord,siffra', 'ett,1\ntvå,2\ntre,3'],
    ['lack of a full stop', 'sana;lyhyt selitys', 'kissa;se kehrää.\nkoira;se haukkuu.\nlehmä;se ammuu.'],
    ['two weak signs', 'Vogel,Oiseau', 'Hund,le chien\nKatze,le chat'],
  ])('doubts an unknown header by its %s', (_, header, rows) => {
    for (const file of [`${header}\n${rows}`, `\`\`\`\n${header}\n${rows}\n\`\`\``]) {
      expect(parseWordList(file).doubts).toEqual([expect.stringContaining('may be a heading')]);
      expect(parseWordList(file).entries).toHaveLength(rows.split('\n').length + 1);
    }
    expect(parseWordList(rows).doubts).toEqual([]);
  });

  it('returns a layout that reads the file the same way', () => {
    for (const [file, entries] of [...CLEAR, ...DOUBTFUL]) {
      expect(show(parseWordList(file, parseWordList(file).layout)), file).toBe(entries);
    }
  });

  it('hears the rows at the end of a long file', () => {
    const words = Array.from({ length: 3000 }, (_, index) =>
      index < 1000 ? `w${index}x` : `w${index}x: clue`,
    );
    expect(parseWordList(words.join('\n')).entries.at(-1)).toEqual({
      word: 'w2999x',
      clue: 'clue',
    });
  });

  it.each([
    ['{"a": ["cat"], "b": ["dog"]}', 'more than one list'],
    ['["cat", ', 'JSON, but cannot be read'],
    ['<?xml version="1.0"?><words/>', 'XML'],
    ['<kvtml><entries></kvtml>', 'XML, but is damaged'],
  ])('refuses %j by name', (file, cause) => {
    expectGameError(() => parseWordList(file), 'invalid-option', cause);
  });

  it('lists 10,000 skipped rows, and counts the rest', () => {
    const { skipped } = parseWordList('a\n'.repeat(10_006));
    expect(skipped).toHaveLength(10_001);
    expect(skipped.at(-1)).toEqual({
      line: 10_002,
      reason: 'From this line on, 5 more rows were left out.',
    });
  });
});

describe('a layout', () => {
  it('is returned with the first rows', () => {
    expect(parseWordList('Week 1\n\nNo;Clue;Word\n1;gato;cat')).toMatchObject({
      layout: { encoding: 'utf-8', separator: ';', header: true, wordColumn: 2, clueColumn: 1 },
      preview: [
        ['No', 'Clue', 'Word'],
        ['1', 'gato', 'cat'],
      ],
    });
  });

  it.each([
    ['Animals\ncat\ndog', { header: false }, 'Animals / cat / dog'],
    ['question,answer\ngato,cat', { header: true }, 'cat=gato'],
    ['gato,cat', { wordColumn: 1 }, 'cat=gato'],
    ['gato,cat', { clueColumn: 0 }, 'cat=gato'],
    ['cat,gato', { clueColumn: null }, 'cat'],
    ['cat-gato\ndog-perro', { separator: '-' }, PAIRS],
    ['Hello, world', { separator: '' }, 'Hello, world'],
    ['English,Spanish\ncat,gato', { locale: 'es-MX' }, 'gato=cat'],
  ])('reads %j by %j', (file, layout, entries) => {
    expect(show(parseWordList(file, layout))).toBe(entries);
  });

  it.each([
    [{ encoding: 'morse' }, 'encoding'],
    [{ separator: '\n' }, 'separator'],
    [{ wordColumn: -1 }, 'wordColumn'],
    [{ wordColumn: 1, clueColumn: 1 }, 'another column'],
    [{ locale: 'e' }, 'locale'],
    [{ heading: true }, 'Each key'],
  ])('refuses %j', (layout, cause) => {
    expectGameError(() => parseWordList('cat', layout), 'invalid-option', cause);
  });
});
