import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { openDesktop } from './desktop.js';
import { poll, type Engine } from './engine.js';

const ENTER = '\uE007';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Sends a command of W3C WebDriver. */
async function ask(url: string, body?: object) {
  const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/** WebKitGTK's MiniBrowser, which needs a screen. */
export async function openWebKit(): Promise<Engine> {
  const desktop = await openDesktop();
  // Without a graphics card, emulating one is several times slower than plain painting.
  desktop.env.WEBKIT_DISABLE_COMPOSITING_MODE = '1';
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  await desktop.start('WebKitWebDriver', `--port=${port}`);
  await poll(() => ask(`${driver}/status`).catch(() => undefined)).toMatchObject({ ready: true });

  const { sessionId } = await ask(`${driver}/session`, {
    capabilities: { alwaysMatch: { timeouts: { script: 300_000 } } },
  });
  const send = (path: string, body?: object) => ask(`${driver}/session/${sessionId}/${path}`, body);
  const run = (script: string) => send('execute/sync', { script: `return ${script}`, args: [] });
  const act = (type: string, actions: object[]) =>
    send('actions', { actions: [{ type, id: type, actions }] });
  await send('window/rect', { width: 1300, height: 900 });

  return {
    goto: (url) => send('url', { url }),
    reload: () => send('refresh', {}),
    run,
    click: async (script) =>
      act('pointer', [
        { type: 'pointerMove', origin: await run(script), x: 0, y: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text.replaceAll('\n', ENTER)].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
    close: desktop.close,
  };
}
