import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Waiter } from './backlog.js';
import { frame } from './frame.js';
import type { Wire } from './wire.js';

// A guest that reads nothing, or a disk that stalls, must not fill the server's memory.
const MOST_UNSENT = 1_000_000;

/** A socket that says nothing of a change until it is on disk, which `whenKept` waits for. */
export function wireOf(socket: WebSocket, stream: Duplex, whenKept: (task: Waiter) => void): Wire {
  let held = 0;
  return {
    send(text) {
      if (held + socket.bufferedAmount > MOST_UNSENT) return socket.terminate();
      held += text.length;
      whenKept((isKept) => {
        held -= text.length;
        // With no compression, `ws` holds nothing back, so its own frames keep their order with these.
        if (isKept && socket.readyState === socket.OPEN) stream.write(frame(text));
      });
    },
    close: (code) => whenKept(() => socket.close(code)),
  };
}
