import type { CommonTranslation } from '../translation.js';
import { historyLabels, commonLabels as sharedLabels } from './common.js';

/** The Brazilian Portuguese wording of all that `defineGame` draws around your board, model-translated. */
export const commonLabels: CommonTranslation = {
  ...sharedLabels,
  ...historyLabels,
  won: 'Você venceu!',
  lost: 'Você perdeu.',
  over: 'Fim de jogo',
};
