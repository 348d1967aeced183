export { connectSession, type RemoteSession, type RoomWord } from './connect.js';
export type { RoomSocket } from './line.js';
export { createSecretSeed } from './platform.js';
export { createRoom } from './room.js';
export type { Room, RoomArrival, RoomGuest, RoomSettings } from './room-types.js';
