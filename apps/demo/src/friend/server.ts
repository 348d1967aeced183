import type { GameId } from '../site/catalog.js';
import { pathTo } from '../site/path.js';
import { recall, remember } from '../site/storage.js';

const TOKEN_KEY = 'games-demo:seat';
const PATIENCE_MS = 10_000;

let token: string | undefined;

/** The secret that holds this browser's seats. It is never part of a link. */
function ownToken(): string {
  // `randomUUID` is missing on plain HTTP, as when a phone visits a laptop.
  const digits = (): string[] =>
    Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
      byte.toString(16).padStart(2, '0'),
    );
  token ??= recall(TOKEN_KEY) ?? digits().join('');
  remember(TOKEN_KEY, token);
  return token;
}

function address(rest: string): URL {
  const rooms = process.env.NEXT_PUBLIC_ROOMS_URL ?? pathTo('rooms');
  return new URL(rest, new URL(rooms, location.href));
}

/** The server's answer. A static host answers with a page, and a dead one not at all. */
async function ask(rest: string, method: string): Promise<Record<string, unknown>> {
  try {
    const response = await fetch(address(rest), {
      method,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { ...((await response.json()) as object) };
  } catch {
    return {};
  }
}

export async function hasServer(): Promise<boolean> {
  return 'games' in (await ask('', 'GET'));
}

/** The new room's `id`, or the server's `error` if it gave one. */
export function makeRoom(game: GameId): Promise<{ id?: string; error?: string }> {
  return ask(`?game=${game}&token=${ownToken()}`, 'POST');
}

export function dial(id: string, isWatching: boolean): WebSocket {
  const url = address(isWatching ? id : `${id}?token=${ownToken()}`);
  return new WebSocket(url.href.replace(/^http/, 'ws'));
}
