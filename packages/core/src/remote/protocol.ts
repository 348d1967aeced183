import type { SessionState } from '../session/state.js';
import { addField, type Patch } from './patch.js';

/** Every message carries this as `v`. */
export const VERSION = 1;
/** The most that a guest's message may hold. */
export const MOST_BYTES = 4096;

/** A command or an event, of any game. */
export interface Typed {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** Asks whether the guest has missed anything since the message with the serial `seen`. */
interface Hello {
  readonly type: 'hello';
  readonly seen?: number | undefined;
}

/** A command. It counts only while the game stands at the position `at`. */
export interface Order {
  readonly type: 'command';
  /** The same each time that this command is sent. */
  readonly id: string;
  readonly at: number;
  readonly command: Typed;
}

export type GuestMessage = Hello | Order;

/** The last command that a seat's player had accepted, and the position that it led to. */
export interface Receipt {
  readonly id: string;
  readonly at: number;
}

interface News {
  /** Rises by one with each change that guests are told of. */
  readonly serial: number;
  /** The position: it rises with each command that changes the game, and outlives the process. */
  readonly at: number;
  /** The game's live time. */
  readonly ms: number;
  readonly events: readonly Typed[];
}

/** The whole state, with the `end` event if the game has ended. */
export interface Snapshot extends News {
  readonly type: 'state';
  /** The first serial of this run of the room. Serials of different runs cannot be compared. */
  readonly run: number;
  readonly state: SessionState;
  readonly receipt?: Receipt | undefined;
}

/** What has changed since the serial before. */
export interface Change extends News {
  readonly type: 'change';
  readonly patch?: Patch | undefined;
  readonly own: OwnChange;
}

/** The part of a change that is for one seat alone. */
interface OwnChange {
  readonly patch?: Patch | undefined;
  /** The `id` of this seat's command that caused it. */
  readonly done?: string | undefined;
  /** What was refused of a command that did something too. */
  readonly refusals?: readonly Typed[] | undefined;
}

/** Goes only to the sender. It has no `id` if the message could not be read. */
interface Refusal {
  readonly type: 'refused';
  readonly id?: string | undefined;
  readonly event: Typed;
}

/** Answers a `hello` from a guest that has missed nothing. */
interface Same {
  readonly type: 'same';
}

/** The host turns the guest away, which then stops dialling. */
interface Closed {
  readonly type: 'closed';
  readonly reason: string;
}

export type RoomMessage = Snapshot | Change | Refusal | Same | Closed;

export function write(message: GuestMessage | RoomMessage): string {
  return JSON.stringify({ v: VERSION, ...message });
}

/** Part of a change, with its patch already written. */
type Written<Part> = Omit<Part, 'patch'> & { readonly patch: string };

/**
 * Writes what all seats share of a change once, and returns the function that finishes it for a
 * seat. An event's `view` is `true` where it is the state's own, which the patch already brings.
 */
export function writeChange(
  { serial, at, ms, patch, events: whole }: Written<Omit<Change, 'type' | 'own'>>,
  view: unknown,
): (own: Written<OwnChange>) => string {
  const events = whole.map((event) => (event.view === view ? { ...event, view: true } : event));
  const news = JSON.stringify({ v: VERSION, type: 'change', serial, at, ms, events });
  const opening = `${news.slice(0, -1)}${patch && `,"patch":${patch}`},"own":{`;
  return (own) => {
    let fields = own.patch && `"patch":${own.patch}`;
    if (own.done !== undefined) fields = addField(fields, 'done', JSON.stringify(own.done));
    if (own.refusals) fields = addField(fields, 'refusals', JSON.stringify(own.refusals));
    return `${opening}${fields}}}`;
  };
}

/** The events of a change, as they were on the server. */
export function readEvents({ events, own }: Change, view: unknown): Typed[] {
  const whole = events.map((event) => (event.view === true ? { ...event, view } : event));
  return [...whole, ...(own.refusals ?? [])];
}

export function refusal(command: string, reason: string): Typed {
  return { type: 'refused', command, reason };
}
