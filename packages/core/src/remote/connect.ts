import { checkFields, rejectValue } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import { createListeners } from '../engine/listeners.js';
import type { Session, SessionEvent } from '../session/types.js';
import { createConnection, type RoomSocket } from './connection.js';
import { createMirror } from './mirror.js';
import { createOutbox } from './outbox.js';
import {
  checkToken,
  read,
  refusal,
  roomMessageSchema,
  write,
  type RoomMessage,
  type Typed,
} from './protocol.js';

/** Sets the word, in Hangman for two. */
export interface RoomWord {
  /** The kind of command. */
  readonly type: 'word';
  /** The word for the other seat to guess. */
  readonly word: string;
}

/** Takes or frees a seat, in a room that seats its own guests. */
export type SeatCommand =
  /** Takes a free seat, or the one whose `pass` this is. From a player, it changes their name. */
  | { readonly type: 'sit'; readonly name?: string | undefined; readonly pass?: string | undefined }
  /** From the host, frees the seat of a player who is away. */
  | { readonly type: 'free'; readonly seat: number };

/** The session of a room that serves `Local`, as in `RemoteSession<HangmanSession>`. */
export type RemoteSession<Local = Session> =
  Local extends Session<infer G, infer Extra, infer Command, infer Event>
    ? Session<G, Extra, Command | RoomWord | SeatCommand, Exclude<Event, SessionEvent<G>>>
    : never;

/** Who the guest is, for a room that seats its own guests. */
export interface ConnectSettings {
  /** The secret that holds this guest's seat: 22 to 64 letters, digits, `-` or `_`. With none, they only watch. */
  token?: string | undefined;
}

const NO_ROOM = { seat: null, names: [], present: [], watchers: 0, turn: null, ready: [] };

/**
 * The session of a room on a server. Given a function that makes a socket, it connects again after
 * a cut. It connects on the first `subscribe` or `start`, and while `state.isPlaceholder` is true
 * the state has no `view` and no `game`.
 */
export function connectSession<Local = Session>(
  socket: RoomSocket | (() => RoomSocket),
  settings: ConnectSettings = {},
): RemoteSession<Local> {
  if (typeof socket !== 'function' && typeof socket?.addEventListener !== 'function') {
    rejectValue('socket', socket, 'a WebSocket, or a function that makes one');
  }
  const { token } = checkFields('settings', settings, ['token']);
  return connect(
    socket,
    token === undefined ? token : checkToken(token),
  ) as unknown as RemoteSession<Local>;
}

function connect(
  socket: RoomSocket | (() => RoomSocket),
  token: string | undefined,
): Session<AnyGame, unknown, Typed, Typed> {
  const listeners = createListeners<Typed>();
  const mirror = createMirror({ room: NO_ROOM });
  const connection = createConnection(socket, { greet, hear, cut: () => tell(mirror.cut()) });
  const outbox = createOutbox(connection.send);
  let waiting: (() => void)[] = [];
  let isStopped = false;

  function tell(events: readonly Typed[]): void {
    const faults = events.flatMap(listeners.tell);
    if (faults.length) throw faults[0];
  }

  function greet(isNew = false): void {
    connection.send(
      write(isNew ? { type: 'hello', token } : { type: 'hello', seen: mirror.news?.serial }),
    );
  }

  function endWait(): void {
    for (const resolve of waiting) resolve();
    waiting = [];
  }

  function hangUp(): void {
    connection.close();
    outbox.clear();
    endWait();
  }

  function act(message: RoomMessage): readonly Typed[] {
    const serial = mirror.news?.serial;
    switch (message.type) {
      case 'state': {
        const wasOffline = mirror.state.phase === 'offline';
        const events = mirror.replace(message);
        if (message.receipt) outbox.accept(message.receipt.id, message.receipt.at);
        if (wasOffline) outbox.resend();
        endWait();
        return events;
      }
      case 'change': {
        if (message.serial - 1 !== serial) {
          if (message.serial !== serial) greet();
          return [];
        }
        const events = mirror.follow(message);
        if (message.own.done) outbox.accept(message.own.done, message.at);
        return events;
      }
      case 'refused':
        return message.id ? outbox.refuse(message.id, message.event) : [];
      case 'closed':
        hangUp();
        return mirror.cut(message.reason);
      default:
        endWait();
        return mirror.confirm();
    }
  }

  function hear(text: string): void {
    const message = read(roomMessageSchema, text);
    // The host may use the same socket for messages of its own.
    if (message === 'malformed') return;
    tell(act(message === 'version' ? { type: 'closed', reason: message } : message));
  }

  function send(command: Typed): void {
    const { state, news } = mirror;
    if (typeof command?.type !== 'string') return tell([refusal('unknown', 'malformed')]);
    // A view pauses when its tab is hidden, but the room's clock runs on.
    if (command.type === 'pause' || command.type === 'resume') return;
    if (state.phase !== 'ready') return tell([refusal(command.type, state.phase)]);
    if (news) tell(outbox.add(command, news.at));
  }

  return {
    get state() {
      return mirror.state;
    },
    start() {
      isStopped = false;
      if (mirror.state.phase === 'ready') return Promise.resolve();
      return new Promise((resolve) => {
        waiting.push(resolve);
        connection.open();
      });
    },
    async stop() {
      isStopped = true;
      hangUp();
      if (mirror.news) tell(mirror.cut());
    },
    send: send as (command: unknown) => void,
    subscribe(listener) {
      const unsubscribe = listeners.add(listener);
      if (!isStopped && mirror.state.phase === 'loading') connection.open();
      return unsubscribe;
    },
    elapsed: mirror.elapsed,
    complete: () => [],
  };
}
