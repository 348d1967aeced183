import type { SnowQuestTranslation } from '../translation.js';
import { adventureLabels } from './adventure.js';

/** The Arabic wording of SnowQuest, model-translated. The story and the parser stay in English. */
export const snowQuestLabels: SnowQuestTranslation = {
  ...adventureLabels,
  title: 'SnowQuest',
  rules:
    'استكشف الوادي، وتحدّث إلى الجميع، واجمع عتادًا يكفي للقضاء على الوحش. اكتب بالإنجليزية ما تريد فعله، مثل «north» أو «take axe» أو «talk to trapper». يشتدّ البرد في العراء حتى يصيبك الصقيع: المأوى والنار والملابس الدافئة تقيك منه، والطعام يشفيك. النظر وطلب المساعدة لا يستهلكان وقتًا.\n\nتكفي البوصلة والأزرار للعب حتى النهاية. في حقل الكتابة، يستعيد السهم العلوي أمرًا سابقًا، ويُكمل Tab الأمر.\n\nعلى الخريطة، @ أنت، و* دفء، و! خيط تتبعه. الأماكن المكتوبة بأحرف كبيرة زرتها من قبل.',
  cold: 'البرد',
  exploring: 'كل خطوة في العراء تزيدك بردًا.',
  windRising: 'عاصفة ثلجية تقترب.',
  blizzard: 'في هذه العاصفة يشتدّ البرد أسرع.',
  shelter: 'أنت دافئ هنا.',
  freezing: 'أنت تتجمّد. ابحث عن مأوى أو نار.',
  victory: 'انتهى الشتاء الطويل.',
  defeat: 'الشتاء مستمر.',
  pauseSnow: 'إيقاف الثلج',
  playSnow: 'تشغيل الثلج',
  aboutDifficulty: 'كلما زادت الصعوبة اشتدّ البرد وقلّ الطعام وقوي الوحش.',
  wonHeading: 'جاء الربيع!',
  lostHeading: 'انتصر الشتاء',
};
