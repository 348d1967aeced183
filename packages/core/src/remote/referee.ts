import type { SeatResult } from '../engine/seats.js';
import type { SessionState } from '../session/state.js';
import type { Reason, Typed } from './protocol.js';
import { COSTS } from './rate-limit.js';
import type { RoomRecord } from './room-record.js';
import type { RoomRules } from './room-settings.js';

/** Decides what each seat may do, and does it. `null` is a spectator's seat. */
export interface Referee {
  /** Where a player sits in this game. */
  seatOf: (player: number) => number;
  /** Who is in a seat in this game. */
  playerIn: (seat: number) => number;
  isSetting: () => boolean;
  turn: () => number | null;
  /** Each seat's result, once all are certain. */
  results: () => SeatResult[] | undefined;
  /** Whether a command is part of this room's game at all. */
  has: (type: string) => boolean;
  costOf: (type: string) => number;
  /** Why the room itself refuses a command, if it does. The session may yet refuse it. */
  refuse: (seat: number | null, type: string) => Reason | undefined;
  /** Returns false if the command only waits for the other players, and so changed no position. */
  perform: (player: number, command: Typed) => boolean;
  /** Makes the moves of the seats that no person plays. */
  playAutoMoves: () => void;
}

const FOR_SEVERAL = ['play', 'hint', 'next', 'dismiss'];
const FOR_ONE = [...FOR_SEVERAL, 'undo', 'redo', 'restart'];

export function createReferee(
  session: { read: () => SessionState; send: (command: Typed) => void },
  rules: RoomRules,
  record: RoomRecord,
): Referee {
  const { count, setter, commands: own = [] } = rules;
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const isShared = count > 1;
  const commands = [
    ...(isShared ? FOR_SEVERAL : FOR_ONE),
    ...own,
    ...(setter ? [setter.command] : []),
  ];

  const isSetting = (): boolean => !!setter && record.isSetting;
  const isHeld = (player: number): boolean => typeof record.names[player] === 'string';

  function turn(): number | null {
    const { view } = session.read();
    if (setter && record.isSetting) return setter.seat;
    if (view.status !== 'playing') return null;
    return isShared ? (rules.turn?.(view) ?? 0) : 0;
  }

  function results(): SeatResult[] | undefined {
    if (isSetting()) return undefined;
    const each = seats.map((seat) => rules.result?.(session.read().view, seat));
    return each.every((result) => !!result) ? each : undefined;
  }

  function refuse(seat: number | null, type: string): Reason | undefined {
    if (seat === null) return 'watching';
    if (!commands.includes(type)) return 'not-allowed';
    if (type === 'next') {
      if (!isShared) return session.read().can.next ? undefined : 'not-allowed';
      return turn() === null || results() ? undefined : 'not-over';
    }
    const isSet = type === setter?.command;
    const needsTurn =
      isSet || type === 'play' || type === 'hint' || (isShared && own.includes(type));
    if (!needsTurn) return undefined;
    if (turn() === null && !isSet) return 'game-over';
    return seat === turn() && isSet === isSetting() ? undefined : 'not-your-turn';
  }

  /** Returns whether the session took the options. */
  function deal(options?: unknown): boolean {
    const { last } = session.read();
    session.send({ type: 'deal', options: { ...rules.nextOptions(), ...(options as object) } });
    return session.read().last !== last;
  }

  /** A rematch waits even for a player who is away, so that nobody misses an ending. */
  function askForNext(player: number): boolean {
    const ready = [...new Set([...record.ready, player])];
    const isAgreed = seats.every((other) => !isHeld(other) || ready.includes(other));
    record.ready = isAgreed ? [] : ready;
    if (!isAgreed) return false;
    if (rules.playsList) session.send({ type: 'next' });
    else if (setter || deal()) {
      record.isSetting = true;
      if (seats.every(isHeld)) record.shift = (record.shift + 1) % count;
    }
    return true;
  }

  function perform(player: number, command: Typed): boolean {
    if (command.type === 'next') return askForNext(player);
    if (command.type === setter?.command) record.isSetting = !deal(setter.options(command));
    else session.send(command);
    return true;
  }

  function playAutoMoves(): void {
    while (rules.autoMove && session.read().view.status === 'playing') {
      const { view, last } = session.read();
      const move = rules.autoMove(view, rules.turn?.(view) ?? 0);
      if (move !== undefined) session.send({ type: 'play', move });
      if (session.read().last === last) return;
    }
  }

  return {
    seatOf: (player) => (player + record.shift) % count,
    playerIn: (seat) => (seat + count - (record.shift % count)) % count,
    isSetting,
    turn,
    results,
    has: (type) => commands.includes(type),
    costOf(type) {
      if (type === 'next' || type === setter?.command) return COSTS.deal;
      return type === 'hint' || own.includes(type) ? COSTS.search : COSTS.move;
    },
    refuse,
    perform,
    playAutoMoves,
  };
}
