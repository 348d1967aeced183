import { GAME_IDS, type GameId } from '../site/catalog.js';
import { pathTo } from '../site/path.js';

/** What the link to a room or a race says. It is all in the fragment, which no server or proxy sees. */
export interface FriendLink {
  game: GameId;
  kind: 'room' | 'race';
  id: string;
  /** Whether it offers no seat. */
  isWatching?: boolean;
  /** The code that moves a seat to the device that opens it. */
  pass?: string | undefined;
}

export function writeLink({ game, kind, id, isWatching, pass }: FriendLink): string {
  return `#game=${game}&${kind}=${id}${isWatching ? '&watch=1' : ''}${pass ? `&pass=${pass}` : ''}`;
}

export function readLink(hash: string): FriendLink | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  // A chat app may take the full stop or the bracket after a link for part of it.
  const read = (name: string): string | undefined => fields.get(name)?.match(/^[\w-]+/)?.[0];
  const game = GAME_IDS.find((known) => known === read('game'));
  const kind = fields.has('race') ? 'race' : 'room';
  const id = read(kind);
  if (!game || !id) return undefined;
  return { game, kind, id, isWatching: fields.has('watch'), pass: read('pass') };
}

/** The whole address, to send to someone. */
export function addressOf(link: FriendLink): string {
  return location.origin + pathTo('friend') + writeLink(link);
}
