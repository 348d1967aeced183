import type { SnowQuestTranslation } from '../translation.js';
import { adventureLabels } from './adventure.js';

/**
 * The Brazilian Portuguese wording of SnowQuest, model-translated. The story and the parser stay in English.
 */
export const snowQuestLabels: SnowQuestTranslation = {
  ...adventureLabels,
  title: 'SnowQuest',
  rules:
    'Explore o vale, converse com todos e junte equipamento à altura do monstro. Digite em inglês o que quer fazer, como “north”, “take axe” ou “talk to trapper”. Ao ar livre, o frio aumenta até congelar você: abrigo, fogo e roupas quentes protegem, e a comida cura. Olhar e pedir ajuda não gastam tempo.\n\nDá para jogar tudo com a bússola e os botões. Ao digitar, a seta para cima recupera um comando e Tab o completa.\n\nNo mapa, @ é você, * é calor e ! é uma pista. Os lugares em maiúsculas você já visitou.',
  cold: 'Frio',
  exploring: 'Cada passo ao ar livre aumenta o frio.',
  windRising: 'Uma nevasca se aproxima.',
  blizzard: 'Nesta nevasca, o frio aperta mais rápido.',
  shelter: 'Aqui você não passa frio.',
  freezing: 'Você está congelando. Ache um teto ou fogo.',
  victory: 'O longo inverno acabou.',
  defeat: 'O inverno continua.',
  pauseSnow: 'Pausar a neve',
  playSnow: 'Deixar nevar',
  aboutDifficulty: 'Quanto mais difícil, mais frio, menos comida e mais forte o monstro.',
  wonHeading: 'A primavera chegou!',
  lostHeading: 'O inverno venceu',
};
