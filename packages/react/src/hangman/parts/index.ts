'use client';

export { DailyBar } from '../../kit/daily/bar.js';
export { DailyPanel } from '../../kit/daily/results.js';
export { Help } from '../../kit/parts/help.js';
export { Notice } from '../../kit/parts/notice.js';
export { Room } from '../../kit/room/room.js';
export { Standings } from '../../kit/standings/standings.js';
export { Board } from '../board.js';
export { useSession } from '../context.js';
export { Figures } from '../figures.js';
export { Header } from '../header.js';
export { Pad } from '../pad.js';
export { Result } from '../result.js';
export { Root } from '../root.js';
export { Status } from '../status.js';
export { Tools } from '../tools.js';
export { Settings } from '../two-players.js';
