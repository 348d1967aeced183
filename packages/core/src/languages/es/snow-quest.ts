import type { SnowQuestTranslation } from '../translation.js';
import { adventureLabels } from './adventure.js';

/**
 * The Spanish wording of SnowQuest, model-translated. The story and the parser stay in English.
 */
export const snowQuestLabels: SnowQuestTranslation = {
  ...adventureLabels,
  title: 'SnowQuest',
  rules:
    'Explora el valle, habla con todos y reúne un equipo capaz de acabar con el monstruo. Escribe en inglés lo que quieras hacer, como «north», «take axe» o «talk to trapper». A la intemperie el frío aumenta hasta congelarte: un techo, el fuego y la ropa de abrigo lo frenan, y la comida cura. Mirar y pedir ayuda no gastan tiempo.\n\nPuedes jugar toda la partida con la brújula y los botones. Al escribir, la flecha arriba recupera una orden y Tab la completa.\n\nEn el mapa, @ eres tú, * es calor y ! es una pista. Los lugares en mayúsculas ya los visitaste.',
  cold: 'Frío',
  exploring: 'Cada paso a la intemperie te enfría más.',
  windRising: 'Se acerca una ventisca.',
  blizzard: 'Con esta ventisca, el frío llega antes.',
  shelter: 'Aquí no pasas frío.',
  freezing: 'Te estás helando. Busca un techo o un fuego.',
  victory: 'El largo invierno ha terminado.',
  defeat: 'El invierno continúa.',
  pauseSnow: 'Detener la nieve',
  playSnow: 'Dejar que nieve',
  aboutDifficulty: 'A más dificultad, más frío, menos comida y un monstruo más fuerte.',
  wonHeading: '¡Llegó la primavera!',
  lostHeading: 'Gana el invierno',
};
