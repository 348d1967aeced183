export {
  connectSession,
  type ConnectSettings,
  type RemoteSession,
  type RoomWord,
  type SeatCommand,
} from './connect.js';
export type { RoomSocket } from './connection.js';
export { connectContest } from './contest.js';
export {
  ContestError,
  type ContestConnection,
  type ContestErrorReason,
  type ContestFetch,
} from './contest-http.js';
export {
  createContest,
  manageContest,
  type ContestEdit,
  type ContestOwner,
  type ContestReport,
  type MadeContest,
  type NewContest,
  type ReportedPlayer,
} from './contest-owner.js';
export type { ContestCommand, ContestSession, ContestSettings } from './contest-types.js';
export { hostRoom } from './hosted/host-room.js';
export { createRoomRecord, type NewRoom } from './hosted/record.js';
export { closeSocket, type CloseReason, type GuestSocket } from './hosted/socket.js';
export type {
  ConnectionSettings,
  HostedRoom,
  HostedSessionSettings,
  HostSettings,
} from './hosted/types.js';
export { readName } from './names.js';
export { createSecretSeed } from './platform.js';
export { createRoom } from './room.js';
export type { Room, RoomArrival, RoomGuest, RoomSettings } from './room-types.js';
