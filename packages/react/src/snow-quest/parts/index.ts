'use client';

// A bundle keeps this order. With the story last, behind Root, it gzips smaller.
export { Tools } from '../tools.js';
export { DailyBar } from '../../kit/daily/bar.js';
export { DailyPanel } from '../../kit/daily/results.js';
export { Help } from '../../kit/parts/help.js';
export { Notice } from '../../kit/parts/notice.js';
export { Room } from '../../kit/room/room.js';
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
export { Settings } from '../settings.js';
export { Status } from '../status.js';
export { Transcript } from '../transcript.js';
export { Root } from '../root.js';
