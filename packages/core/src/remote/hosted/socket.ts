import { tell } from '../audience.js';

/** The server's end of a guest's socket, on any platform. */
export interface GuestSocket {
  /** Sends text to the guest. */
  send(text: string): void;
  /** Ends the connection, with a WebSocket close code. */
  close(code: number): void;
}

/** Why a guest should stop dialling. */
export type CloseReason = 'no-room' | 'damaged' | 'full' | 'replaced';

const NORMAL = 1000;
const RESTARTING = 1012;

/** Closes a guest's socket. Without a reason, the guest dials again. */
export function closeSocket(socket: GuestSocket, reason?: CloseReason): void {
  // A close frame could carry the reason, but some platforms take seconds to deliver one.
  if (reason) tell(socket, { type: 'closed', reason });
  socket.close(reason ? NORMAL : RESTARTING);
}
