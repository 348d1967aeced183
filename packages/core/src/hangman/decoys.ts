import type { Random } from '../engine/random.js';
import { familyOf } from './alphabets.js';
import { codeOf, neighbours, run, scriptOf, spellOut, type Script } from './scripts.js';

/** Everyday characters: those that Chinese and Japanese write alike, and those of each alone. */
const HAN = {
  shared:
    '一二三四五六七八九十百千人大小中上下左右山川水火木金土日月年天子女男父母兄弟姐妹友生先手口目耳足心身毛牛羊犬虫花草竹米茶肉果田石雨雪空海河林森光色白赤青校文字名本工作休行走出入来去立坐食住地家室店道外内前后北南西春夏秋冬早午今明夜星期分半多少高新古好美安公京市王音力刀衣服物品事世界平和老朋同思想知教室病院球歌笑包',
  japanese:
    '学国気車電話語読書見聞買売飲飯魚鳥馬猫東駅園図館時間曜週朝昼晩円紙絵黒緑楽勉強会社動風雲島町村階愛犬体頭顔声旅寺薬銀鉄机窓靴傘卵',
  simplified:
    '学国气车电话语读书见听说买卖喝吃饭鱼鸟马猫狗鸡东园图馆时间钟岁钱纸笔画黑红绿蓝乐师们你我他她爸妈风云爱头脸飞机门桌椅苹菜蛋谢习',
  traditional:
    '學國氣車電話語讀書見聽說買賣喝吃飯魚鳥馬貓狗雞東園圖館時間鐘歲錢紙筆畫黑紅綠藍樂師們你我他她爸媽風雲愛頭臉飛機門桌椅蘋菜蛋謝習',
};

const HANGUL =
  '가간감강개거게겨경계고공과관교구국군귀그글금기길김꽃나날남내녀년노눈늘니다단달당대도동돼두드들디라람랑래러레로루르름리림마말머면명모목무문물미민바박반발밥방배버별병보복봄부북불비사산상새생서선성세소손수숙스시식신실심아악안야양어언얼엄여연영오옷요용우운원월위유으은음의이인일입자작잔장저전점정제조족종주중지진집차창책천철초추출치친침카커코크키타태터토통트파편포표풍프피하학한함해행향형호화회후';

/** The signs of a script that puts marks on consonants. A repeat makes one likelier. */
interface Syllabary {
  readonly consonants: string;
  readonly marks: string;
  /** Letters that take no mark. */
  readonly vowels: string;
}

const DEVANAGARI: Syllabary = {
  consonants: `क-घच-झट-नप-रलव-ह${'कगचजटडतदनपबमयरलवसह'.repeat(3)}`,
  marks: 'ााािीुूेो्',
  vowels: 'अ-ऊएऐओऔ',
};
const TAMIL: Syllabary = {
  consonants: `ஙஜஞஷஸஹ${'கசடணதநனபமயரறலளழவ'.repeat(4)}`,
  marks: 'ாிீுெைொ்்்',
  vowels: 'அ-ஊஎஏஐஒஓ',
};
const THAI: Syllabary = {
  consonants: `กขคฆ-รลว-ฮ${'กขคงจชดตทนบปพมยรลวสหอ'.repeat(3)}`,
  marks: 'ัิีืุู่้',
  vowels: 'ะาาาเเแโใไ',
};

/** Unicode lays out the scripts of India as it does Devanagari, and Lao as it does Thai. */
function syllabaryOf(script: Script): Syllabary | undefined {
  if (typeof script !== 'number') return undefined;
  if (script === 0xb80) return TAMIL;
  if (script >= 0x900 && script <= 0xd00) return DEVANAGARI;
  return script === 0xe00 || script === 0xe80 ? THAI : undefined;
}

/** The letters or marks that stand at the same places in the block of `sign`. */
function transpose(model: string, sign: string, kind: RegExp): string[] {
  const block = neighbours(sign, 128);
  return spellOut(model)
    .map((letter) => block[codeOf(letter) % 128] ?? '')
    .filter((letter) => kind.test(letter));
}

function hanOf(locale: string): string {
  if (/^(ja|jpn)\b/.test(locale)) return HAN.shared + HAN.japanese;
  if (/-(Hant|TW|HK|MO)\b/.test(locale)) return HAN.shared + HAN.traditional;
  return HAN.shared + (/^(zh|zho|cmn)\b/.test(locale) ? HAN.simplified : '');
}

/** What can stand beside a sign. */
interface Decoys {
  /** The everyday signs of its script. */
  readonly common: string[];
  /** Signs that are as unusual as it may be, and in the same way. */
  readonly alike: string[];
}

function decoysFor(sign: string, locale: string): Decoys {
  const script = scriptOf(sign);
  const withMarks = (letter: string): string => letter + sign.replace(/^./u, '');
  const syllabary = syllabaryOf(script);
  if (syllabary) {
    const consonants = transpose(syllabary.consonants, sign, /\p{L}/u);
    const vowels = transpose(syllabary.vowels, sign, /\p{L}/u);
    const marks = transpose(syllabary.marks, sign, /\p{M}/u);
    const marked = marks.flatMap((mark) => consonants.map((letter) => letter + mark));
    const plain = [...consonants, ...vowels, ...vowels];
    const common = [...marked, ...Array.from({ length: 5 }, () => plain).flat()];
    return { common, alike: consonants.map(withMarks) };
  }
  if (script === 'han') return { common: Array.from(hanOf(locale)), alike: neighbours(sign, 16) };
  if (script === 'hangul') {
    // Syllables that differ only in their first consonant are 588 apart.
    const rhyme = Math.abs(codeOf(sign) - codeOf('가')) % 588;
    const alike = Array.from({ length: 19 }, (_, initial) => codeOf('가') + initial * 588 + rhyme);
    return { common: Array.from(HANGUL), alike: alike.flatMap((code) => run(code, 1)) };
  }
  if (script === 'hiragana') return { common: spellOut('ぁ-ろわをん'), alike: [] };
  if (script === 'katakana') return { common: spellOut('ァ-ロワンーーー'), alike: [] };
  const family = familyOf(sign);
  return { common: family, alike: family.map(withMarks) };
}

/** Whether a script has too many signs to offer them all. */
export function isLarge(script: Script): boolean {
  const large: Script[] = ['han', 'hangul', 'hiragana', 'katakana', 'ethiopic'];
  return large.includes(script) || !!syllabaryOf(script);
}

/** `count` signs that could be taken for the `real` ones. Some may be repeats, or no letter. */
export function drawDecoys(
  real: readonly string[],
  count: number,
  locale: string,
  random: Random,
): string[] {
  const choices = real.flatMap((sign) => {
    const { common, alike } = decoysFor(sign, locale);
    return [common, common.includes(sign) || !alike.length ? common : alike];
  });
  return Array.from({ length: count }, () => random.pick(random.pick(choices)));
}
