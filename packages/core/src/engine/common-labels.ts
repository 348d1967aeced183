/** The words of the frame that all games share. Each game's wording table includes them. */
export const commonLabels = {
  howToPlay: 'How to play',
  settings: 'Settings',
  close: 'Close',
  hint: 'Hint',
  playAgain: 'Play again',
  result: 'Result',
  copyResult: 'Copy result',
  copied: 'Copied',
  copyByHand: 'Select this text to copy it',
  hintsUsed: { one: '{count} hint', other: '{count} hints' },
  cannotStart: 'This game cannot start.',
  cannotSave: 'This browser cannot save your game.',
  damagedSave: 'The saved game could not be opened, so this is a new one. The old save is kept.',
  badFile: 'That file is not a save of this game.',
  downloadSave: 'Download save',
  openSave: 'Open a save',
  moreTools: 'More tools',
  bringBack: 'Back to last game',
  review: 'Review',
  loading: 'Loading…',
  cannotLoad: 'This could not be loaded. Try again, or reload the page.',
  tryAgain: 'Try again',
};

/** The words of the undo, redo and restart controls, for the games that have them. */
export const historyLabels = {
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  undosUsed: { one: '{count} undo', other: '{count} undos' },
};
