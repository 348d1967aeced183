import type { SnowQuestTranslation } from '../translation.js';
import { adventureLabels } from './adventure.js';

/**
 * The Japanese wording of SnowQuest, model-translated. The story and the parser stay in English.
 */
export const snowQuestLabels: SnowQuestTranslation = {
  ...adventureLabels,
  title: 'SnowQuest',
  rules:
    '谷を探検し、みんなと話し、怪物を倒せる装備を集めましょう。したいことを「north」「take axe」「talk to trapper」のように英語で入力します。屋外では寒さが増し、やがて凍傷になります。屋根、火、暖かい服で寒さを防ぎ、食べ物で回復しましょう。見回したり助けを求めたりしても時間は進みません。\n\nコンパスとボタンだけでも最後まで遊べます。入力欄では、上矢印キーで前のコマンドを呼び出し、Tabで補完できます。\n\n地図の @ はあなた、* は暖かい場所、! は手がかりです。大文字の場所は訪問済みです。',
  cold: '寒さ',
  exploring: '屋外では一歩ごとに体が冷えます。',
  windRising: '吹雪が近づいています。',
  blizzard: '吹雪の中では早く体が冷えます。',
  shelter: 'ここは暖かい場所です。',
  freezing: '凍えそうです。屋根か火を探しましょう。',
  victory: '長い冬が終わりました。',
  defeat: '冬はまだ続きます。',
  pauseSnow: '雪を止める',
  playSnow: '雪を降らせる',
  aboutDifficulty: '難しいほど寒さが厳しく、食べ物が少なく、怪物が強くなります。',
  wonHeading: '春が来た！',
  lostHeading: '冬の勝ち',
};
