import type { CommonTranslation } from '../translation.js';
import { historyLabels, commonLabels as sharedLabels } from './common.js';

/** The Japanese wording of all that `defineGame` draws around your board, model-translated. */
export const commonLabels: CommonTranslation = {
  ...sharedLabels,
  ...historyLabels,
  won: 'あなたの勝ちです！',
  lost: 'あなたの負けです。',
  over: 'ゲーム終了',
};
