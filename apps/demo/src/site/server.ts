import { pathTo } from './path.js';

/** The address of a room, or with no `id` of the rooms. For a browser only. */
export function roomAddress(id = ''): string {
  const rooms = process.env.NEXT_PUBLIC_ROOMS_URL ?? pathTo('rooms');
  return new URL(id, new URL(rooms, location.href)).href;
}

/** Contests are served beside the rooms. */
export function contestAddress(id = ''): string {
  return roomAddress(`../contests/${id}`);
}

/** A secret that names a player to the server. */
export function createToken(): string {
  // `randomUUID` is missing on plain HTTP, as when a phone visits a laptop.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
