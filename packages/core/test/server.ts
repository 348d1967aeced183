import { memoryStorage, open } from './session.js';

/** Lets every promise that can settle do so. */
export async function flush() {
  for (let turn = 0; turn < 30; turn++) await undefined;
}

/**
 * A host's server, whose requests wait until a test moves them on. Each first lands, and is then
 * answered, so a test chooses the order of both.
 */
export function slowServer(texts = {}) {
  const server = {
    texts,
    requests: [],
    /** A page's way to it. A page that is closed hears no more, though what it sent may yet land. */
    connect(page = { isOffline: false, isClosed: false }) {
      const ask = (act) =>
        new Promise((resolve, reject) => {
          if (page.isClosed) return;
          if (page.isOffline) return reject(new Error('Offline'));
          let answer;
          const request = {
            hasLanded: false,
            advance() {
              if (request.hasLanded) {
                request.drop();
                if (!page.isClosed) resolve(answer);
              } else [answer, request.hasLanded] = [act(), true];
            },
            /** The page gives up on it, which does not stop it. */
            timeOut: () => page.isClosed || reject(new Error('Timed out')),
            drop: () => server.requests.splice(server.requests.indexOf(request), 1),
          };
          server.requests.push(request);
        });
      return {
        getItem: (key) => ask(() => server.texts[key] ?? null),
        setItem: (key, text) => ask(() => void (server.texts[key] = text)),
      };
    },
    /** Serves every request in turn, until none is left. */
    async serve() {
      await flush();
      for (let count = 0; server.requests.length; count++) {
        if (count > 1000) throw new Error('The requests never end.');
        server.requests[0].advance();
        await flush();
      }
    },
  };
  return server;
}

/** A device, whose backup outlasts its pages. */
export function deviceOn(server, game, common = {}) {
  const backup = memoryStorage();
  let page;
  const device = {
    session: undefined,
    isOffline: false,
    /** Closes any page with no warning, and opens another. */
    open(settings = {}) {
      if (page) page.isClosed = true;
      page = {
        isClosed: false,
        get isOffline() {
          return device.isOffline;
        },
      };
      const storage = server.connect(page);
      device.session = open(game, { storage, backup, ...common, ...settings });
      return device.session;
    },
    async visit(settings = {}) {
      device.open(settings);
      await server.serve();
      return device.session;
    },
    async sync() {
      device.isOffline = false;
      device.session.do('resume');
      await server.serve();
    },
  };
  return device;
}
