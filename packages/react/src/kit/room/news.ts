import type { RoomState } from '@games/core/session';
import type { RootValue } from '../root/context.js';
import { isolate } from './words.js';

type Words = RootValue['t'];
type Label = Parameters<Words>[0];

/** The words about a seat's player: by name, or else as "your friend". */
function about({ names }: RoomState, seat: number, t: Words, named: Label, unnamed: Label): string {
  const name = names[seat];
  return name ? t(named, { name: isolate(name) }) : t(unnamed, { player: seat + 1 });
}

export function describeTurn(room: RoomState, t: Words): string {
  const { seat, turn, ready, present, names } = room;
  if (seat === null) {
    const hasTurn = present.length > 1 && turn !== null;
    return hasTurn ? about(room, turn, t, 'namesTurn', 'playersTurn') : t('watching');
  }
  const [asker] = ready;
  if (asker !== undefined && !ready.includes(seat)) {
    return about(room, asker, t, 'nameIsReady', 'friendIsReady');
  }
  if (turn === seat) return t('yourTurn');
  if (asker !== undefined) {
    const awaited = names.findIndex((name, other) => name !== null && !ready.includes(other));
    return about(room, awaited, t, 'awaitingName', 'awaitingFriend');
  }
  if (turn === null) return '';
  if (!present[turn]) return about(room, turn, t, 'awaitingName', 'awaitingFriend');
  return about(room, turn, t, 'namesTurn', present.length > 2 ? 'playersTurn' : 'friendsTurn');
}

export function describeCompany(room: RoomState, t: Words): string {
  const { seat, present, watchers } = room;
  const watching = watchers ? [t('watcherCount', { count: watchers })] : [];
  if (seat === null || present.length !== 2) {
    return [t('playerCount', { count: present.filter(Boolean).length }), ...watching].join(' · ');
  }
  const friend = present[1 - seat]
    ? about(room, 1 - seat, t, 'nameHere', 'friendHere')
    : about(room, 1 - seat, t, 'nameAway', 'friendAway');
  return [friend, ...watching].join(' · ');
}
