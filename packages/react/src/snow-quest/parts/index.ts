'use client';

export { Help } from '../../kit/parts/help.js';
export { Notice } from '../../kit/parts/notice.js';
export { Backpack } from '../backpack.js';
export { Board } from '../board.js';
export { useSession } from '../context.js';
export { Figures } from '../figures.js';
export { Header } from '../header.js';
export { Journal } from '../journal.js';
export { Music } from '../music/music.js';
export { Pad } from '../pad.js';
export { Prompt } from '../prompt.js';
export { Result } from '../result.js';
export { Root } from '../root.js';
export { Settings } from '../settings.js';
export { Status } from '../status.js';
export { Tools } from '../tools.js';
export { Transcript } from '../transcript.js';
