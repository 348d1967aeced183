import { dailyLabels } from './daily-labels.js';
import { loadingLabels } from './loading-labels.js';
import { refusalLabels } from './refusal-labels.js';
import { roomLabels } from './room-labels.js';

/** The words of the frame that all games share. Each game's wording table includes them. */
export const commonLabels = {
  ...dailyLabels,
  ...roomLabels,
  ...loadingLabels,
  ...refusalLabels,
  howToPlay: 'How to play',
  settings: 'Settings',
  close: 'Close',
  hint: 'Hint',
  playAgain: 'Play again',
  result: 'Result',
  copyResult: 'Copy result',
  shareResult: 'Share',
  copied: 'Copied',
  copyByHand: 'Select this text to copy it',
  showFileText: 'No file? Show its text',
  hintsUsed: { one: '{count} hint', other: '{count} hints' },
  cannotSave: 'Your game could not be saved.',
  damagedSave: 'The saved game could not be opened, so this is a new one. The old save is kept.',
  editedGame:
    'This game has been changed since you played, so this is a new one. Your old game is kept.',
  badFile: 'That file is not a save of this game.',
  downloadSave: 'Download save',
  openSave: 'Open a save',
  bringBack: 'Back to last game',
  undoRestore: 'Back to before the restore',
  review: 'Review',
};

/** The words of the undo, redo and restart controls, for the games that have them. */
export const historyLabels = {
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  undosUsed: { one: '{count} undo', other: '{count} undos' },
};
