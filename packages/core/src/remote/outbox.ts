import { countBytes, createTimer, secureText } from './platform.js';
import { MOST_BYTES, refusal, write, type Typed } from './protocol.js';

const RESEND_MS = 2000;
const MOST_WAITING = 20;
// Room for what goes around a command.
const ENVELOPE_BYTES = 128;

/**
 * A guest's unanswered commands. One is in flight at a time, and is sent until it is answered.
 * Each method returns the refusals that it caused.
 */
export interface Outbox {
  /** Sends a command against the position `at`, or has it wait its turn. */
  add: (command: Typed, at: number) => Typed[];
  /** The command `id` was accepted and led to the position `at`, which the next is sent against. */
  accept: (id: string, at: number) => void;
  /** The room refused the command `id`. */
  refuse: (id: string, event: Typed) => Typed[];
  resend: () => void;
  /** Gives up on every command. */
  clear: () => void;
}

/** Why no server would read a command, if none would. */
export function faultOf(command: Typed): 'too-large' | 'malformed' | undefined {
  try {
    const bytes = countBytes(JSON.stringify(command));
    return bytes + ENVELOPE_BYTES > MOST_BYTES ? 'too-large' : undefined;
  } catch {
    return 'malformed';
  }
}

export function createOutbox(send: (text: string) => void): Outbox {
  const sender = secureText(1);
  const timer = createTimer();
  let count = 0;
  let waiting: Typed[] = [];
  let flying: { id: string; at: number; text: string } | undefined;

  function resend(): void {
    if (!flying) return timer.clear();
    timer.set(RESEND_MS, resend);
    send(flying.text);
  }

  /** Only the guest's own commands move `at` on, so none lands on a position that it never meant. */
  function sendNext(at: number): void {
    const command = waiting.shift();
    const id = `${sender}.${++count}`;
    flying = command && { id, at, text: write({ type: 'command', id, at, command }) };
    resend();
  }

  return {
    add(command, at) {
      const reason = waiting.length < MOST_WAITING ? faultOf(command) : 'too-fast';
      if (reason) return [refusal(command.type, reason)];
      waiting.push(command);
      if (!flying) sendNext(at);
      return [];
    },
    accept(id, at) {
      if (id === flying?.id) sendNext(at);
    },
    refuse(id, event) {
      if (id !== flying?.id) return [];
      sendNext(flying.at);
      return [event];
    },
    resend,
    clear() {
      waiting = [];
      flying = undefined;
      timer.clear();
    },
  };
}
