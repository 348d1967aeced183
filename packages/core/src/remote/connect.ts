import { isRecord, rejectValue } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import { createListeners } from '../engine/listeners.js';
import type { Session, SessionEvent } from '../session/types.js';
import { createLine, type RoomSocket } from './line.js';
import { createMirror } from './mirror.js';
import { createOutbox } from './outbox.js';
import { refusal, VERSION, write, type RoomMessage, type Typed } from './protocol.js';

/** Sets the word, in Hangman for two. */
export interface RoomWord {
  /** The kind of command. */
  readonly type: 'word';
  /** The word for the other seat to guess. */
  readonly word: string;
}

/** The session of a room that serves `Local`, as in `RemoteSession<HangmanSession>`. */
export type RemoteSession<Local = Session> =
  Local extends Session<infer G, infer Extra, infer Command, infer Event>
    ? Session<G, Extra, Command | RoomWord, Exclude<Event, SessionEvent<G>>>
    : never;

function read(text: string): (RoomMessage & { v: unknown }) | undefined {
  try {
    const message: unknown = JSON.parse(text);
    if (isRecord(message) && 'v' in message)
      return message as unknown as RoomMessage & { v: unknown };
  } catch {
    // The host may use the same socket for messages of its own.
  }
  return undefined;
}

/**
 * The session of a room on a server. Given a function that makes a socket, it connects again after
 * a cut. It connects on the first `subscribe` or `start`, and while `state.isPlaceholder` is true
 * the state has no `view` and no `game`.
 */
export function connectSession<Local = Session>(
  socket: RoomSocket | (() => RoomSocket),
): RemoteSession<Local> {
  if (typeof socket !== 'function' && typeof socket?.addEventListener !== 'function') {
    rejectValue('socket', socket, 'a WebSocket, or a function that makes one');
  }
  return connect(socket) as unknown as RemoteSession<Local>;
}

function connect(socket: RoomSocket | (() => RoomSocket)): Session<AnyGame, unknown, Typed, Typed> {
  const listeners = createListeners<Typed>();
  const mirror = createMirror();
  const line = createLine(socket, { greet, hear, cut: () => tell(mirror.cut()) });
  const outbox = createOutbox(line.send);
  let waiting: (() => void)[] = [];
  let isStopped = false;

  function tell(events: readonly Typed[]): void {
    const faults = events.flatMap(listeners.tell);
    if (faults.length) throw faults[0];
  }

  function greet(): void {
    line.send(write({ type: 'hello', seen: mirror.news?.serial }));
  }

  function endWait(): void {
    for (const resolve of waiting) resolve();
    waiting = [];
  }

  function hangUp(): void {
    line.close();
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
    const message = read(text);
    if (!message) return;
    tell(act(message.v === VERSION ? message : { type: 'closed', reason: 'version' }));
  }

  function send(command: Typed): void {
    const { state, news } = mirror;
    if (typeof command?.type !== 'string') return tell([refusal('unknown', 'malformed')]);
    // A view pauses when its tab is hidden, but the room's clock runs on.
    if (command.type === 'pause' || command.type === 'resume') return;
    if (!news || state.phase !== 'ready') return tell([refusal(command.type, state.phase)]);
    tell(outbox.add(command, news.at));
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
        line.open();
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
      if (!isStopped && mirror.state.phase === 'loading') line.open();
      return unsubscribe;
    },
    elapsed: mirror.elapsed,
    complete: () => [],
  };
}
