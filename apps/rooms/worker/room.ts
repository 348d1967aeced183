import type { RoomGuest } from '@games/core/remote';
import { DurableObject } from 'cloudflare:workers';
import { GAMES } from '../src/games.js';
import { freshRoom, host, readRoom, type Hosted, type Kept } from '../src/hosted.js';
import { readLimits } from '../src/settings.js';
import { hangUp } from '../src/wire.js';
import { lobbyOf, type Lobby } from './lobby.js';

type Variables = Record<string, unknown> & { LOBBY: DurableObjectNamespace<Lobby> };

/** Accepts a socket only to say why it is closed, since a browser cannot read a refused one's status. */
export function turnAway(): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  hangUp(server, 'no-room');
  return new Response(null, { status: 101, webSocket: client });
}

/** One room. It sleeps between moves with its sockets open, and wakes from its storage. */
export class GameRoom extends DurableObject<Variables> {
  readonly #lifeMs = readLimits(this.env).lifeMs;
  readonly #guests = new Map<WebSocket, RoomGuest | undefined>();
  readonly #store = this.ctx.storage.kv;
  #hosted: Hosted | undefined;

  constructor(context: DurableObjectState, variables: Variables) {
    super(context, variables);
    void context.blockConcurrencyWhile(async () => {
      const kept = readRoom(this.#store.get<string>('room'), this.#lifeMs);
      if (kept) await this.#open(kept);
      for (const socket of context.getWebSockets()) {
        if (socket.readyState === WebSocket.OPEN) this.#admit(socket);
      }
    });
  }

  async #open(kept: Kept): Promise<void> {
    // The platform holds back every message until the writes before it are safe.
    const write = (text: string): void => this.#store.put('room', text);
    this.#hosted = await host(kept, { games: GAMES, write });
  }

  #admit(socket: WebSocket): void {
    const token = socket.deserializeAttachment() as string | null;
    if (this.#hosted) this.#guests.set(socket, this.#hosted.admit(socket, token ?? undefined));
    else hangUp(socket, 'no-room');
  }

  async make(id: string, game: string, token: string): Promise<void> {
    this.#store.put('id', id);
    await this.#open(freshRoom(game, token));
    await this.ctx.storage.setAlarm(Date.now() + this.#lifeMs);
  }

  override fetch(request: Request): Response {
    if (!this.#hosted) return turnAway();
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    server.serializeAttachment(new URL(request.url).searchParams.get('token'));
    this.#admit(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    try {
      this.#guests.get(socket)?.receive(message);
    } catch (fault) {
      console.error('A room failed, and will be opened again.', fault);
      this.ctx.abort();
    }
  }

  override webSocketClose(socket: WebSocket): void {
    this.#guests.get(socket)?.leave();
    this.#guests.delete(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    const until = (this.#hosted?.keptAt ?? -Infinity) + this.#lifeMs;
    if (until > Date.now()) {
      await this.ctx.storage.setAlarm(until);
      await lobbyOf(this.env).renew(this.#store.get('id') as string, until);
      return;
    }
    this.#hosted?.close('no-room');
    this.#hosted = undefined;
    await this.ctx.storage.deleteAll();
  }
}
