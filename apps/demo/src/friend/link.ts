import { GAME_IDS, type GameId } from '../site/catalog.js';

/** What a room's link says. */
export interface RoomLink {
  game: GameId;
  id: string;
  /** Whether it leaves a free seat alone. */
  isWatching: boolean;
}

export function writeLink({ game, id, isWatching }: RoomLink): string {
  return `#game=${game}&room=${id}${isWatching ? '&watch=1' : ''}`;
}

export function readLink(hash: string): RoomLink | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const game = GAME_IDS.find((known) => known === fields.get('game'));
  const id = fields.get('room') ?? '';
  return game && /^\w+$/.test(id) ? { game, id, isWatching: fields.has('watch') } : undefined;
}
