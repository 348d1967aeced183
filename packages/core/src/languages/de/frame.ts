import type { CommonTranslation } from '../translation.js';
import { historyLabels, commonLabels as sharedLabels } from './common.js';

/** The German wording of all that `defineGame` draws around your board, model-translated. */
export const commonLabels: CommonTranslation = {
  ...sharedLabels,
  ...historyLabels,
  won: 'Gewonnen!',
  lost: 'Verloren.',
  over: 'Spiel beendet',
};
