// Serves contests and rooms, and no site: PORT=3001 node dist/esm/main.js
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createGameServer, readVariables } from './index.js';

async function main(): Promise<void> {
  const games = await createGameServer({ ...readVariables(process.env), publicContests: true });
  const server = createServer();
  games.attach(server);
  server.listen(Number(process.env.PORT ?? 3001), process.env.HOST ?? '127.0.0.1', () => {
    const { address, port } = server.address() as AddressInfo;
    console.log(`/contests/ and /rooms/ are served on ${address}, port ${port}.`);
  });
}

void main();
