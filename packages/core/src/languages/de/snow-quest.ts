import type { SnowQuestTranslation } from '../translation.js';
import { adventureLabels } from './adventure.js';

/** The German wording of SnowQuest, model-translated. The story and the parser stay in English. */
export const snowQuestLabels: SnowQuestTranslation = {
  ...adventureLabels,
  title: 'SnowQuest',
  rules:
    'Erkunde das Tal, sprich mit allen und sammle Ausrüstung, mit der du das Monster besiegen kannst. Tippe auf Englisch, was du tun willst, etwa „north“, „take axe“ oder „talk to trapper“. Draußen nimmt die Kälte zu, bis du Erfrierungen bekommst: Ein Dach, Feuer und warme Kleidung halten sie ab, und Essen heilt. Umsehen und um Hilfe bitten kosten keine Zeit.\n\nDas ganze Spiel geht auch mit Kompass und Schaltflächen. Im Eingabefeld holt der Pfeil nach oben einen Befehl zurück, und Tab vervollständigt ihn.\n\nAuf der Karte bist du @, * ist Wärme und ! eine Spur. Orte in Großbuchstaben hast du schon besucht.',
  cold: 'Kälte',
  exploring: 'Draußen wird dir mit jedem Schritt kälter.',
  windRising: 'Ein Schneesturm zieht auf.',
  blizzard: 'Im Schneesturm frierst du schneller.',
  shelter: 'Hier ist dir warm.',
  freezing: 'Du frierst. Such ein Dach oder ein Feuer.',
  victory: 'Der lange Winter ist vorbei.',
  defeat: 'Der Winter geht weiter.',
  pauseSnow: 'Schnee anhalten',
  playSnow: 'Schneien lassen',
  aboutDifficulty: 'Schwerer heißt: mehr Kälte, weniger Essen und ein stärkeres Monster.',
  wonHeading: 'Der Frühling ist da!',
  lostHeading: 'Der Winter siegt',
};
