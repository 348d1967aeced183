// Serves the built site, with its rooms and contests on the same port: node scripts/serve.js [port]
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { createGameServer, readVariables } from '@games/server';

const site = fileURLToPath(new URL('../apps/demo/out/', import.meta.url));
const base = (process.env.BASE_PATH ?? '').replace(/\/$/, '');
const host = process.env.HOST ?? '127.0.0.1';
const chosenPort = process.argv[2] ?? process.env.PORT;
const files = sirv(site, { dev: true });
const games = await createGameServer({
  ...readVariables(process.env),
  path: `${base}/`,
  publicContests: true,
});

const server = createServer((request, response) => {
  const notFound = () => {
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(readFileSync(`${site}404.html`));
  };
  if (!request.url.startsWith(base)) return notFound();
  request.url = request.url.slice(base.length) || '/';
  files(request, response, notFound);
});

games.attach(server);
server.on('listening', () => {
  console.log(`The demo is at http://localhost:${server.address().port}${base}/`);
});
server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE' || chosenPort) throw error;
  server.listen(0, host);
});
server.listen(Number(chosenPort ?? 3000), host);
