export { createRooms } from './server.js';
export { readSettings } from './settings.js';
