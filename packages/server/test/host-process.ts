// Serves the tests' host on loopback, and takes its other calls from the parent process.
import { serve } from '@hono/node-server';
import { createHost } from './host.js';

void createHost(process.env.GAMES_DATABASE).then((host) => {
  process.on('disconnect', () => process.exit());
  process.on('message', async ({ id, method, args }) => {
    try {
      process.send({ id, value: await host[method](...args) });
    } catch (error) {
      process.send({ id, error });
    }
  });
  serve({ fetch: host.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
    process.send({ port }),
  );
});
