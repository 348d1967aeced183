import { quote } from '../../engine/check.js';
import { GameError } from '../../engine/error.js';
import { openRoom } from '../open-room.js';
import { write } from '../protocol.js';
import type { AnySession } from '../room-settings.js';
import { createConnections } from './connections.js';
import { readHostedRecord, type HostedRecord } from './record.js';
import type { HostedRoom, HostSettings } from './types.js';

async function startSession(
  { game, seed, session: kept, madeAt }: HostedRecord,
  { createSession }: HostSettings,
): Promise<AnySession> {
  // The clock resumes from the last write, so leaving a room does not stop its time.
  let resumedAt: number | undefined = kept?.at ?? madeAt;
  const now = (): number => resumedAt ?? Date.now();
  const settings = { options: { seed }, record: kept?.text, now };
  const session = createSession(game, settings) as AnySession | undefined;
  if (!session) throw new GameError('invalid-save', `This server has no game ${quote(game)}.`);
  await session.start();
  resumedAt = undefined;
  if (kept && session.state.last.type !== 'load') {
    throw new GameError('invalid-save', "The room's game is damaged, or of a later version.");
  }
  return session;
}

/**
 * Opens a room from its record, to seat its own guests by their tokens. Rejects with `GameError` for a
 * record that is damaged or of a later version, so that no move is accepted and then lost.
 */
export async function hostRoom(text: string, settings: HostSettings): Promise<HostedRoom> {
  const { hostName = '', ...kept } = readHostedRecord(text);
  const session = await startSession(kept, settings);
  const room = openRoom(session, { record: kept.room, rate: settings.rate, keep });
  kept.holders.forEach((holder, player) => {
    if (holder) room.record.names[player] ??= player ? '' : hostName;
  });
  const { count, ...connections } = createConnections(room, kept.holders);

  function record(): string {
    const text = session.record();
    if (text !== kept.session?.text) kept.session = { text, at: Date.now() };
    return JSON.stringify({ ...kept, room: JSON.stringify(room.record) });
  }

  function keep(): void {
    kept.keptAt = Date.now();
    settings.keep?.(record());
  }

  if (kept.room === undefined) keep();
  return {
    get keptAt() {
      return kept.keptAt;
    },
    get isEmpty() {
      return count() === 0;
    },
    ...connections,
    heartbeat: () => [write({ type: 'hello', seen: room.serial() }), write({ type: 'same' })],
    record,
  };
}
