import {
  connectContest,
  connectSession,
  ContestError,
  createContest,
  type ContestSession,
  type RemoteSession,
} from '@games/core/remote';
import type { GameId } from '../site/catalog.js';
import { contestAddress, createToken, roomAddress } from '../site/server.js';
import { recall, remember } from '../site/storage.js';
import type { FriendLink } from './link.js';

/** A new room's or race's `id`, or why there is none. */
export interface Made {
  id?: string;
  error?: string;
}

export const NAME_KEY = 'games-demo:name';
const TOKEN_KEY = 'games-demo:seat';
const PATIENCE_MS = 10_000;
const RETRIES_MS = [300, 1000];

let token: string | undefined;
/** The keys of the races made here, for a browser that refuses storage. */
const ownerKeys = new Map<string, string>();

/** The secret that holds this browser's seats. It is never part of an address. */
function ownToken(): string {
  token ??= recall(TOKEN_KEY) ?? createToken();
  remember(TOKEN_KEY, token);
  return token;
}

function ask(init?: RequestInit): Promise<Response> {
  return fetch(roomAddress(), { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** False only for a static host, which answers every time with a page. A server may just be out of reach. */
export async function hasServer(retries = RETRIES_MS): Promise<boolean> {
  const response = await ask().catch(() => undefined);
  if (!response || response.status >= 500) return true;
  if (await response.json().catch(() => false)) return true;
  const [pause, ...later] = retries;
  if (pause === undefined) return false;
  await new Promise((resolve) => setTimeout(resolve, pause));
  return hasServer(later);
}

export async function makeRoom(game: GameId, name: string): Promise<Made> {
  try {
    const body = JSON.stringify({ game, token: ownToken(), name: name || undefined });
    return (await (await ask({ method: 'POST', body })).json()) as Made;
  } catch {
    return {};
  }
}

const keyOfRace = (id: string): string => `games-demo:race:${id}`;

export async function makeRace(game: GameId): Promise<Made> {
  try {
    const allow = { hint: false, undo: false, restart: false };
    const race = { game, start: 'together', allow } as const;
    const { id, ownerKey } = await createContest(contestAddress(), race);
    ownerKeys.set(id, ownerKey);
    remember(keyOfRace(id), ownerKey);
    return { id };
  } catch (fault) {
    return fault instanceof ContestError ? { error: fault.reason } : {};
  }
}

export function joinRoom({ id, isWatching }: FriendLink): RemoteSession {
  const dial = (): WebSocket => new WebSocket(roomAddress(id).replace(/^http/, 'ws'));
  return connectSession(dial, { token: isWatching ? undefined : ownToken() });
}

export function joinRace({ id }: FriendLink): ContestSession {
  const ownerKey = ownerKeys.get(id) ?? recall(keyOfRace(id));
  // Its maker has just given a name. Anyone else joins by giving theirs.
  const name = (ownerKey && recall(NAME_KEY)) || undefined;
  return connectContest(contestAddress(id), { ownerKey, name });
}
