// Serves rooms, and no site: PORT=3001 node dist/main.js
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createRooms, readSettings } from './index.js';

const rooms = createRooms(readSettings(process.env));
const server = createServer((request, response) => {
  if (!rooms.handle(request, response)) response.writeHead(404).end();
});
server.on('upgrade', rooms.upgrade);
server.listen(Number(process.env.PORT ?? 3001), process.env.HOST ?? '127.0.0.1', () => {
  const { address, port } = server.address() as AddressInfo;
  console.log(`Rooms are served at /rooms/ on ${address}, port ${port}.`);
});
