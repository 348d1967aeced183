'use client';

export { DailyBar } from '../../kit/daily/bar.js';
export { DailyPanel } from '../../kit/daily/results.js';
export { Notice } from '../../kit/parts/notice.js';
export { Room } from '../../kit/room/room.js';
export { Board } from '../board.js';
export { useSession } from '../context.js';
export { Figures, Header } from '../header.js';
export { Help } from '../help.js';
export { Log, LogPanel } from '../log.js';
export { Pad } from '../pad.js';
export { Result } from '../result.js';
export { Root } from '../root.js';
export { Scores } from '../scores.js';
export { Settings } from '../settings.js';
export { Status } from '../status.js';
export { Review } from '../study.js';
export { Tools } from '../tools.js';
