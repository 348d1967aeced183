import { withClues } from './with-clues.js';

/** Lists to try. A link that names no words means the English one, so that one never changes. */
export const SAMPLES = {
  English: {
    locale: 'en',
    words: withClues({
      glacier: 'A very slow river',
      lantern: 'Light with a handle',
      compass: 'It has a point to make',
      biscuit: 'Twice cooked',
      penguin: 'Dressed for dinner',
    }),
  },
  Español: {
    locale: 'es',
    words: withClues({
      montaña: 'mountain',
      árbol: 'tree',
      mañana: 'tomorrow',
      pingüino: 'penguin',
      corazón: 'heart',
    }),
  },
  Русский: {
    locale: 'ru',
    words: withClues({
      ёжик: 'little hedgehog',
      снег: 'snow',
      яблоко: 'apple',
      чайник: 'kettle',
      звезда: 'star',
    }),
  },
};
