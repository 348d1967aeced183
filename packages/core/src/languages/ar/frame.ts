import type { CommonTranslation } from '../translation.js';
import { historyLabels, commonLabels as sharedLabels } from './common.js';

/** The Arabic wording of all that `defineGame` draws around your board, model-translated. */
export const commonLabels: CommonTranslation = {
  ...sharedLabels,
  ...historyLabels,
  won: 'لقد فزت!',
  lost: 'لقد خسرت.',
  over: 'انتهت اللعبة',
};
