import { Miniflare } from 'miniflare';
import { describeRooms } from '../test/contract.js';
import { bundle } from '../test/guests.js';
import config from './wrangler.json';

const script = await bundle(new URL(config.main, import.meta.url), {
  format: 'esm',
  external: ['cloudflare:workers'],
});
const classes = config.durable_objects.bindings.map(({ name, class_name: className }) => [
  name,
  { className, useSQLite: true },
]);

describeRooms(
  async (variables, folder) => {
    const runtime = new Miniflare({
      modules: [{ type: 'ESModule', path: 'worker.js', contents: script }],
      compatibilityDate: config.compatibility_date,
      durableObjects: Object.fromEntries(classes),
      durableObjectsPersist: folder,
      bindings: { ...config.vars, ...variables },
      host: '127.0.0.1',
      // Otherwise it fetches a sample request from the network.
      cf: false,
    });
    return { port: Number((await runtime.ready).port), stop: () => runtime.dispose() };
  },
  { sleepMs: 13_000 },
);
