import { createTimer } from './platform.js';

/** As much of a `WebSocket` as a guest needs. */
export interface RoomSocket {
  /** 1 while it is open. */
  readonly readyState: number;
  /** Sends text to the room. */
  send(text: string): void;
  /** Ends the connection. */
  close(): void;
  /** Listens for `open`, `message`, `close` and `error`. */
  addEventListener(type: string, listener: (event: object) => void): void;
  /** Stops listening. */
  removeEventListener(type: string, listener: (event: object) => void): void;
}

interface ConnectionListener {
  /** The room must be sent a `hello`. `isNew` until something has come over this socket. */
  greet: (isNew: boolean) => void;
  hear: (text: string) => void;
  cut: () => void;
}

/** A connection to a room that watches its own health, and dials again after a cut. */
export interface Connection {
  open: () => void;
  close: () => void;
  send: (text: string) => void;
}

const OPEN = 1;
const QUIET_MS = 10_000;
const PATIENCE_MS = 5000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;

/** A socket that is given belongs to the host, which opens and closes it. One that is dialled is ours. */
export function createConnection(
  source: RoomSocket | (() => RoomSocket),
  listener: ConnectionListener,
): Connection {
  const canDial = typeof source === 'function';
  const timer = createTimer();
  let socket: RoomSocket | undefined;
  let retryMs = FIRST_RETRY_MS;
  let isNew = true;

  const handlers = Object.entries({
    open: begin,
    message({ data }: { data?: unknown }): void {
      retryMs = FIRST_RETRY_MS;
      isNew = false;
      timer.set(QUIET_MS, probe);
      listener.hear(String(data));
    },
    close: retry,
  });

  function begin(): void {
    isNew = true;
    probe();
  }

  /** A dead network closes nothing, so silence is tested. */
  function probe(): void {
    timer.set(PATIENCE_MS, retry);
    listener.greet(isNew);
  }

  function retry(): void {
    if (canDial) {
      close();
      // The spread keeps a restarted server from meeting all of its guests at once.
      timer.set(retryMs * (0.5 + Math.random() / 2), open);
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    } else if (socket?.readyState === OPEN) probe();
    else timer.clear();
    listener.cut();
  }

  function open(): void {
    if (socket) return;
    try {
      socket = canDial ? source() : source;
    } catch {
      return retry();
    }
    for (const [type, handler] of handlers) socket.addEventListener(type, handler);
    // In Node an error with no listener ends the process. A `close` always follows it.
    socket.addEventListener('error', ignore);
    if (socket.readyState === OPEN) begin();
    else timer.set(QUIET_MS, retry);
  }

  function close(): void {
    timer.clear();
    for (const [type, handler] of handlers) socket?.removeEventListener(type, handler);
    if (canDial) socket?.close();
    socket = undefined;
  }

  function send(text: string): void {
    if (socket?.readyState === OPEN) socket.send(text);
  }

  return { open, close, send };
}

function ignore(): void {}
