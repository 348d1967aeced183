import { insideOf } from '../engine/inside.js';
import type { RoomState } from '../session/room-state.js';
import type { GameResult, SessionState } from '../session/state.js';
import { tabulate } from './abilities.js';
import type { Typed } from './protocol.js';
import type { Referee } from './referee.js';
import type { RoomRecord } from './room-record.js';
import type { AnySession, RoomRules } from './room-settings.js';

/** A field that is `undefined` is not sent. */
type Some<Whole> = { readonly [Field in keyof Whole]?: Whole[Field] | undefined };

/** Some of a state's fields, and some of its room's. */
export type StatePart = Some<Omit<SessionState, 'room'>> & { readonly room: Some<RoomState> };

/** What guests may know of the session. `null` is a spectator. */
export interface Disclosure {
  /** The part of the state that everyone sees alike, given the player of each connection. */
  shared: (connected: readonly (number | null)[]) => StatePart;
  /** The rest of a player's state, with more for its `room`. */
  own: (player: number | null, more?: Partial<RoomState>) => StatePart;
  /** The events as a player may hear them. A `view` is `true` where it is the state's own. */
  events: (player: number | null, events: readonly Typed[]) => Typed[];
}

export function createDisclosure(
  session: AnySession,
  rules: RoomRules,
  record: RoomRecord,
  referee: Referee,
): Disclosure {
  const { count, setter } = rules;
  const isShared = count > 1;
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const hasOwnViews = !!rules.view;
  const seatOf = (player: number | null): number | null =>
    player === null ? null : referee.seatOf(player);

  /** Where seats have views of their own, a move or its events could give one away. */
  function withoutMove<Change extends object>(change: Change): Change {
    return hasOwnViews && 'move' in change ? { ...change, move: undefined, events: [] } : change;
  }

  function resultOf(seat: number | null): GameResult | undefined {
    if (!isShared) return session.state.result;
    return seat === null ? undefined : referee.results()?.[seat];
  }

  function shared(connected: readonly (number | null)[]): StatePart {
    const { phase, isPlaceholder, stats, view, last, game, notice, save, daily } = session.state;
    const players = seats.map(referee.playerIn);
    const room = {
      names: players.map((player) => record.names[player] ?? null),
      present: players.map((player) => connected.includes(player)),
      watchers: connected.filter((player) => player === null).length,
      turn: referee.turn(),
      results: isShared ? referee.results() : undefined,
      ready: record.ready.map(referee.seatOf),
      setter: setter?.seat,
      isSetting: setter && referee.isSetting(),
    };
    return {
      phase,
      isPlaceholder,
      stats,
      notice,
      save,
      daily,
      view: hasOwnViews ? undefined : view,
      last: { ...withoutMove(last), serial: record.changes },
      game: setter?.mask ? { ...(game as object), ...setter.mask } : game,
      room,
    };
  }

  function own(player: number | null, more?: Partial<RoomState>): StatePart {
    const { can, offers, hinted } = session.state;
    const seat = seatOf(player);
    // A rematch is the room's own, whatever the session makes of `next`.
    const isRematch = (action: string): boolean => isShared && action === 'next';
    return {
      can: tabulate(
        (action) => (can[action] || isRematch(action)) && !referee.refuse(seat, action),
      ),
      offers: tabulate(
        (action) => seat !== null && referee.has(action) && (offers[action] || isRematch(action)),
      ),
      view: rules.view?.(insideOf(session.match).state(), seat),
      hinted: !hasOwnViews || seat === referee.turn() ? hinted : undefined,
      result: resultOf(seat),
      room: { ...more, seat },
    };
  }

  function events(player: number | null, all: readonly Typed[]): Typed[] {
    const seat = seatOf(player);
    return all.map((event) => {
      const isLatest = 'view' in event && (hasOwnViews || event.view === session.state.view);
      const result = event.type === 'end' && resultOf(seat);
      const heard = isLatest ? { ...withoutMove(event), view: true } : withoutMove(event);
      return result ? { ...heard, result } : heard;
    });
  }

  return { shared, own, events };
}
