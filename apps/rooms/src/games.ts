import { createFloodItSession } from '@games/core/flood-it';
import { createHangmanSession } from '@games/core/hangman';
import { createRoom, type Room, type RoomSettings } from '@games/core/remote';
import { createRobotRaceSession } from '@games/core/robot-race';
import type { SessionStorage } from '@games/core/session';
import { createSnowQuestSession } from '@games/core/snow-quest';

/** What the server gives each session. */
interface Given {
  options: { seed: string };
  storage?: SessionStorage;
  storageKey?: string;
  now: () => number;
}

/** Starts a game's session, and serves it. */
export type OpenRoom = (
  given: Given,
  settings: Pick<RoomSettings, 'record' | 'keep' | 'rate'>,
) => Promise<Room>;

async function started<Session extends { start: () => Promise<void> }>(
  session: Session,
): Promise<Session> {
  await session.start();
  return session;
}

// Between friends, a hint would decide the game.
const allow = { hint: false };
const robots = [{ driver: 'player' }, { driver: 'player' }] as const;

/** The games on offer. A guest names one, and chooses nothing else. */
export const GAMES: Readonly<Record<string, OpenRoom>> = {
  async 'robot-race'(given, settings) {
    const options = { ...given.options, robots };
    return createRoom(
      await started(createRobotRaceSession({ ...given, options, allow })),
      settings,
    );
  },
  async hangman(given, settings) {
    return createRoom(await started(createHangmanSession({ ...given, allow })), settings);
  },
  async 'flood-it'(given, settings) {
    return createRoom(await started(createFloodItSession(given)), settings);
  },
  async 'snow-quest'(given, settings) {
    return createRoom(await started(createSnowQuestSession(given)), settings);
  },
};
