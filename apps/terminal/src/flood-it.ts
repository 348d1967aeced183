import {
  createFloodItSession,
  createFormatter,
  floodItLabels,
  formatTime,
  type FloodItOptions,
  type FloodItSession,
} from '@games/core';
import { numberFlag, type Command, type Flags } from './flags.js';
import { COLOR_KEYS, drawBoard } from './flood-board.js';
import { words } from './labels.js';
import { answerTo } from './session.js';
import { choose, type Terminal } from './terminal.js';

const format = createFormatter(floodItLabels);

function show(terminal: Terminal, session: FloodItSession): void {
  const { view } = session.state;
  const time = formatTime(session.elapsed());
  const { movesUsed: used, moveLimit: limit, par } = view;
  terminal.draw(`\n${drawBoard(view, terminal.hasColor)}`);
  terminal.say(
    limit === null
      ? words('floodStatusNoLimit', { used, par, time })
      : words('floodStatus', { used, limit, par, time }),
  );
}

/** Carries out an answer other than `new` or `quit`, and says what came of it. */
function takeTurn(terminal: Terminal, session: FloodItSession, answer: string): void {
  const type = choose(answer, ['hint', 'undo', 'back']);
  const command = type ? { type } : { type: 'play' as const, move: COLOR_KEYS.indexOf(answer) };
  const keys = COLOR_KEYS.slice(0, session.state.view.colors).join(' ');

  for (const event of answerTo(session, command)) {
    if (event.type === 'hint') {
      terminal.say(words('tryThis', { move: COLOR_KEYS[event.move] ?? '' }));
    } else if (event.type === 'move') {
      terminal.say(...event.events.map(({ absorbed }) => format('absorbed', { count: absorbed })));
    } else if (event.type === 'refused') {
      if (type) terminal.say(words(type === 'back' ? 'nothingToBringBack' : 'nothingToUndo'));
      else if (event.reason === 'same-color') terminal.say(format('sameColor'));
      else terminal.say(words('badColor', { keys }));
    }
  }
}

async function play(terminal: Terminal, flags: Flags): Promise<void> {
  const options: FloodItOptions = {
    size: numberFlag(flags, 'size'),
    colors: numberFlag(flags, 'colors'),
    difficulty: flags.difficulty as FloodItOptions['difficulty'],
    moveLimit: flags['move-limit'] === 'none' ? null : numberFlag(flags, 'move-limit'),
    board: flags.board,
  };
  let { seed } = flags;
  const session = createFloodItSession({ options: { ...options, seed } });
  await session.start();
  terminal.say(format('rules'), words('floodHelp'));
  show(terminal, session);

  while (session.state.can.play) {
    const { last } = session.state;
    const answer = await terminal.ask(words('enterColor'));
    const command = answer.toLowerCase() === 'r' ? 'new' : choose(answer, ['new', 'quit']);
    if (command === 'quit') return;
    if (command === 'new') {
      // The boards that follow a --seed are part of what it deals, so they keep their own seeds.
      if (seed !== undefined) seed += '+';
      session.send({ type: 'deal', options: { ...options, seed } });
    } else {
      takeTurn(terminal, session, answer);
    }
    if (session.state.last !== last) show(terminal, session);
  }

  const { view, game } = session.state;
  terminal.say(
    format(view.status === 'won' ? 'won' : 'lost', { count: view.movesUsed, par: view.par }),
  );
  terminal.draw(words('boardId', { id: game.boardId }));
}

export const floodItCommand: Command = {
  summary: 'turn the board one colour within the limit',
  flags: {
    size: ['N', 'Cells along each side, 2 to 100 (14)'],
    colors: ['N', 'How many colours, 2 to 10 (6)'],
    difficulty: ['LEVEL', 'easy, normal or hard (normal)'],
    'move-limit': ['N', 'The moves allowed, or none'],
    board: ['ID', 'A board to play, such as 2x2:0112,2'],
  },
  play,
};
