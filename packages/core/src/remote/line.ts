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

interface LineListener {
  /** The line is open, but the room may have to be asked for its state. */
  greet: () => void;
  hear: (text: string) => void;
  cut: () => void;
}

/** A connection to a room that watches its own health, and dials again after a cut. */
export interface Line {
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
export function createLine(source: RoomSocket | (() => RoomSocket), listener: LineListener): Line {
  const canDial = typeof source === 'function';
  const timer = createTimer();
  let socket: RoomSocket | undefined;
  let retryMs = FIRST_RETRY_MS;

  const handlers = Object.entries({
    open: () => timer.set(PATIENCE_MS, probe),
    message({ data }: { data?: unknown }): void {
      retryMs = FIRST_RETRY_MS;
      timer.set(QUIET_MS, probe);
      listener.hear(String(data));
    },
    close: retry,
  });

  /** A dead network closes nothing, so silence is tested. */
  function probe(): void {
    timer.set(PATIENCE_MS, retry);
    listener.greet();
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
    if (socket.readyState === OPEN) probe();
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
