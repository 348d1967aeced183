import { commonLabels } from '../engine/common-labels.js';

/** The English wording of Hangman. */
export const hangmanLabels = {
  ...commonLabels,
  title: 'Hangman',
  rules:
    'Guess the secret word, one letter at a time. Each letter that is not in it uses up one of your incorrect guesses.',
  welcome: 'Welcome to the Hangman game.',
  introNames: 'I have a secret Pokemon character name. You have to guess it.',
  introWords: 'I have a secret word. You have to guess it.',
  introSixMisses: 'You are allowed only six incorrect guesses.',
  introMisses: {
    one: 'You are allowed only {count} incorrect guess.',
    other: 'You are allowed only {count} incorrect guesses.',
  },
  secretWord: 'Secret word: {word}',
  clue: 'Clue: {clue}',
  enterGuess: 'Enter the guess:',
  hit: 'Correct.',
  miss: {
    one: 'Incorrect. You have {count} incorrect guess left.',
    other: 'Incorrect. You have {count} incorrect guesses left.',
  },
  alreadyGuessed: 'You already guessed {letter}. Choose another letter.',
  notALetter: 'Guess one letter.',
  won: 'You win!',
  lost: 'The secret word was {word}. You lose!',
};
