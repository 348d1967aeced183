export type { ContestPlayer, ContestState } from './contest-state.js';
export { createSession } from './create.js';
export { addDays, dateOf, startOfDay } from './dates.js';
export { writeDays } from './days.js';
export type {
  DailyState,
  DayResult,
  DayResults,
  GameResult,
  SessionAction,
  SessionChange,
  SessionNotice,
  SessionState,
  Stats,
} from './state.js';
export { formatTime } from './stats.js';
export { verifyDay } from './verify.js';
export type {
  DailySettings,
  LocalSession,
  RemoteRefusal,
  Session,
  SessionAllow,
  SessionCommand,
  SessionEvent,
  SessionRefusal,
  SessionSettings,
  SessionStorage,
} from './types.js';
export type { RoomState } from './room-state.js';
