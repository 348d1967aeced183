import { createFormatter } from '@games/core';

/** The words that only the terminal uses. Each game's own come from its table in the core. */
export const words = createFormatter({
  wordsRead: { one: 'Read {count} word from {file}.', other: 'Read {count} words from {file}.' },
  rowSkipped: 'Skipped line {line}: {reason}',
  moreSkipped: { one: 'Skipped {count} more row.', other: 'Skipped {count} more rows.' },
  doubt: 'Please check: {doubt}',
  noWords: '{file} has no word to guess.',

  badName: 'A name has 1 to 40 characters.',
  badFacing: 'Enter up, right or diagonal.',
  steer: '{name} is at ({x},{y}), facing {facing}. Steer, or press Enter to roll:',
  odds: 'Chance to get home first: {first} {firstOdds}%, {second} {secondOdds}%',
  badSteer: 'Enter up, right, diagonal, hint, or nothing.',
  tryThis: 'Try {move}.',

  floodHelp:
    'Your cells show as dots. Enter the number of a colour, or: h for a hint, u to undo, r for a new board, b to bring the last one back, q to quit.',
  floodStatus: 'Moves: {used}/{limit}  Par: {par}  Time: {time}',
  floodStatusNoLimit: 'Moves: {used}  Par: {par}  Time: {time}',
  enterColor: 'Enter a colour:',
  badColor: 'Enter one of {keys}, or h, u, r or q.',
  nothingToUndo: 'There is nothing to undo.',
  nothingToBringBack: 'There is no board to bring back.',
  boardId: 'Board: {id}',

  questPrompt: '>',
  tooLateToSave: 'The story is over, so there is nothing to save.',
  saved: 'Saved to {file}.',
  replaceSave: '{file} holds another adventure. Replace it? (yes or no)',
  yesOrNo: 'Enter yes or no.',
  notSaved: 'Nothing was saved.',
  notASave: '{file} is not a SnowQuest save, so it was left alone.',
  askOtherFile: 'Enter another file name, or nothing to go on:',
  restored: 'Restored from {file}.',

  cannotRead: 'Cannot read {file}: {cause}.',
  cannotWrite: 'Cannot write {file}: {cause}.',
  notAFile: 'it is not a file',
  tooLarge: 'it is larger than {megabytes} MB',
});
