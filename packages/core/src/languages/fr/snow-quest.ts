import type { SnowQuestTranslation } from '../translation.js';
import { adventureLabels } from './adventure.js';

/** The French wording of SnowQuest, model-translated. The story and the parser stay in English. */
export const snowQuestLabels: SnowQuestTranslation = {
  ...adventureLabels,
  title: 'SnowQuest',
  rules:
    'Explorez la vallée, parlez à tout le monde et réunissez de quoi terrasser le monstre. Tapez en anglais ce que vous voulez faire, par exemple « north », « take axe » ou « talk to trapper ». Dehors, le froid monte jusqu’aux gelures : un abri, un feu et des vêtements chauds vous en protègent, et manger soigne. Regarder et demander de l’aide ne prennent pas de temps.\n\nLa boussole et les boutons suffisent pour toute la partie. Dans le champ de saisie, la flèche du haut rappelle une commande et Tab la complète.\n\nSur la carte, @ c’est vous, * la chaleur et « ! » une piste. Les lieux en majuscules sont déjà visités.',
  cold: 'Froid',
  exploring: 'Dehors, chaque pas vous refroidit.',
  windRising: 'Un blizzard approche.',
  blizzard: 'Dans ce blizzard, le froid mord plus vite.',
  shelter: 'Ici, vous êtes au chaud.',
  freezing: 'Vous gelez. Trouvez un toit ou un feu.',
  victory: 'Le long hiver est fini.',
  defeat: 'L’hiver continue.',
  pauseSnow: 'Arrêter la neige',
  playSnow: 'Laisser neiger',
  aboutDifficulty:
    'Plus c’est difficile, plus le froid est vif, la nourriture rare et le monstre fort.',
  wonHeading: 'Le printemps est là !',
  lostHeading: 'L’hiver l’emporte',
};
