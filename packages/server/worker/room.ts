import {
  closeSocket,
  hostRoom,
  type CloseReason,
  type HostedRoom,
  type RoomGuest,
} from '@games/core/remote';
import { DurableObject } from 'cloudflare:workers';
import { createRoomSession } from '../src/games.js';
import { lifeOf, lobbyOf, type Lobby } from './lobby.js';

type Variables = Record<string, unknown> & { LOBBY: DurableObjectNamespace<Lobby> };

/** What a socket carries through the room's sleep, once its guest has been let in. */
type Attachment = { token: string | undefined } | null;

const NORMAL = 1000;

/** Accepts a socket only to say why it is closed, since a browser cannot read a refused one's status. */
export function turnAway(reason: CloseReason): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  closeSocket(server, reason);
  return new Response(null, { status: 101, webSocket: client });
}

/** One room. It sleeps between moves with its sockets open, and wakes from its storage. */
export class GameRoom extends DurableObject<Variables> {
  readonly #guests = new Map<WebSocket, RoomGuest>();
  readonly #store = this.ctx.storage.kv;
  #room: HostedRoom | undefined;
  /** Why there is no room, while there is none. */
  #absence: CloseReason = 'no-room';

  constructor(context: DurableObjectState, variables: Variables) {
    super(context, variables);
    void context.blockConcurrencyWhile(() => this.#wake());
  }

  async #wake(): Promise<void> {
    const record = this.#store.get<string>('room');
    try {
      if (record !== undefined) await this.#open(record);
    } catch (fault) {
      console.error(`The room ${this.#store.get('id')} could not be opened.`, fault);
      this.#absence = 'damaged';
    }
    const sockets = this.ctx
      .getWebSockets()
      .filter(({ readyState }) => readyState === WebSocket.OPEN);
    const room = this.#room;
    if (!room) return sockets.forEach((socket) => closeSocket(socket, this.#absence));

    const joined = sockets.flatMap((socket) => {
      const attachment = socket.deserializeAttachment() as Attachment;
      if (!attachment) this.#connect(room, socket);
      return attachment ? [{ socket, token: attachment.token }] : [];
    });
    const guests = room.resume(joined);
    joined.forEach(({ socket }, index) => this.#guests.set(socket, guests[index] as RoomGuest));
    this.#prepareToSleep();
  }

  async #open(record: string): Promise<void> {
    // The platform holds back every message until the writes before it are safe.
    const keep = (text: string): void => this.#store.put('room', text);
    const room = await hostRoom(record, { createSession: createRoomSession, keep });
    if (room.keptAt + lifeOf(this.env) > Date.now()) this.#room = room;
  }

  #connect(room: HostedRoom, socket: WebSocket): void {
    const onJoin = (token: string | undefined): void => socket.serializeAttachment({ token });
    this.#guests.set(socket, room.connect(socket, { onJoin }));
  }

  /** The platform tells a guest who has missed nothing so, and the room sleeps on. */
  #prepareToSleep(): void {
    if (!this.#room) return;
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(...this.#room.heartbeat()));
  }

  async make(id: string, record: string): Promise<void> {
    this.#store.put('id', id);
    await this.ctx.storage.setAlarm(Date.now() + lifeOf(this.env));
    await this.#open(record);
  }

  override fetch(): Response {
    if (!this.#room) return turnAway(this.#absence);
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    this.#connect(this.#room, server);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    try {
      this.#guests.get(socket)?.receive(message);
    } catch (fault) {
      console.error('A room failed, and will be opened again.', fault);
      this.ctx.abort();
    }
    this.#prepareToSleep();
  }

  override webSocketClose(socket: WebSocket): void {
    this.#guests.get(socket)?.leave();
    this.#guests.delete(socket);
    this.#prepareToSleep();
    // The platform does not answer the close of a socket that can sleep.
    socket.close(NORMAL);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    const until = (this.#room?.keptAt ?? -Infinity) + lifeOf(this.env);
    if (until > Date.now()) {
      await this.ctx.storage.setAlarm(until);
      await lobbyOf(this.env).renew(this.#store.get('id') as string, until);
      return;
    }
    this.#room?.close('no-room');
    this.#room = undefined;
    this.#absence = 'no-room';
    await this.ctx.storage.deleteAll();
  }
}
