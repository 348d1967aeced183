/** A guest's socket, on any platform. */
export interface Wire {
  send: (text: string) => void;
  close: (code: number) => void;
}

/** Why a guest should stop dialling. */
export type Farewell = 'no-room' | 'full' | 'replaced';

const NORMAL = 1000;
const RESTARTING = 1012;

/** Closes a socket. Without a reason, its guest dials again. */
export function hangUp(wire: Wire, reason?: Farewell): void {
  // A close frame could carry the reason, but some platforms take seconds to deliver one.
  if (reason) wire.send(JSON.stringify({ v: 1, type: 'closed', reason }));
  wire.close(reason ? NORMAL : RESTARTING);
}
