import type { CommonTranslation } from '../translation.js';
import { historyLabels, commonLabels as sharedLabels } from './common.js';

/** The Spanish wording of all that `defineGame` draws around your board, model-translated. */
export const commonLabels: CommonTranslation = {
  ...sharedLabels,
  ...historyLabels,
  won: '¡Ganaste!',
  lost: 'Perdiste.',
  over: 'Fin de la partida',
};
