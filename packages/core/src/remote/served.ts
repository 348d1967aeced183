import type { SessionState } from '../session/state.js';
import type { Typed } from './protocol.js';

/** As much of a session as a room drives. */
export interface Served {
  readonly read: () => SessionState;
  readonly send: (command: Typed) => void;
}

/** Holds back what a listener of the host's throws, so that a move is told before the error is. */
export function shield(session: {
  state: SessionState;
  send: Served['send'];
}): Served & { throwFault: () => void } {
  const faults: unknown[] = [];
  return {
    read: () => session.state,
    send(command) {
      try {
        session.send(command);
      } catch (fault) {
        faults.push(fault);
      }
    },
    throwFault() {
      if (faults.length) throw faults.splice(0)[0];
    },
  };
}
