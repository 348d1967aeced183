import type { RoomState } from '../session/room-state.js';
import type { SessionState } from '../session/state.js';
import { tabulate } from './abilities.js';
import type { Typed } from './protocol.js';
import type { Seating } from './seating.js';
import type { Served } from './served.js';
import type { Standing } from './standing.js';

/** Decides what each seat may do, and does it. `null` is a spectator's seat. */
export interface Referee {
  /** What differs from seat to seat in the state, less who is there. */
  describe: (seat: number | null) => Pick<SessionState, 'can' | 'offers' | 'game'> & {
    room: Omit<RoomState, 'present' | 'watchers'>;
  };
  /** Why the room itself refuses a command, if it does. The session may yet refuse it. */
  objectTo: (seat: number | null, type: string) => string | undefined;
  /** Returns false if the command only waits for the other seats, and so changed no position. */
  carryOut: (seat: number, command: Typed, present: readonly boolean[]) => boolean;
  /** Makes any moves that are the room's own. */
  answer: () => void;
}

const FOR_TWO = ['play', 'hint', 'next', 'dismiss'];
const FOR_ONE = [...FOR_TWO, 'undo', 'redo', 'restart'];

export function createReferee(session: Served, seating: Seating, standing: Standing): Referee {
  const isShared = seating.seats > 1;
  const hasSetter = isShared && !!seating.hasSetter;
  const commands = [...(isShared ? FOR_TWO : FOR_ONE), ...seating.commands];
  if (hasSetter) commands.push('word');

  const isSetting = (): boolean => hasSetter && standing.isSetting;

  function turn(): number | null {
    const { state } = session;
    if (isSetting()) return standing.setter;
    if (state.view.status !== 'playing' || seating.isSpent?.(state)) return null;
    if (hasSetter) return 1 - standing.setter;
    return isShared ? seating.turn(state) : 0;
  }

  function objectTo(seat: number | null, type: string): string | undefined {
    if (seat === null) return 'watching';
    if (!commands.includes(type)) return 'not-allowed';
    switch (type) {
      case 'word':
        return isSetting() && seat === turn() ? undefined : 'not-your-turn';
      case 'next':
        if (!isShared) return session.state.can.next ? undefined : 'not-allowed';
        return turn() === null ? undefined : 'not-over';
      case 'play':
      case 'hint':
        if (turn() === null) return 'game-over';
        return seat === turn() && !isSetting() ? undefined : 'not-your-turn';
      default:
        return undefined;
    }
  }

  function describe(seat: number | null): ReturnType<Referee['describe']> {
    const { can, offers, game } = session.state;
    // A rematch is the room's own, whatever the session makes of `next`.
    const isRematch = (action: string): boolean => isShared && action === 'next';
    return {
      // That a friend's word is one of the default names would all but give it away.
      game: hasSetter ? { ...(game as object), defaultWords: false } : game,
      can: tabulate((action) => (can[action] || isRematch(action)) && !objectTo(seat, action)),
      offers: tabulate(
        (action) =>
          seat !== null && commands.includes(action) && (offers[action] || isRematch(action)),
      ),
      room: {
        seat,
        turn: turn(),
        ready: standing.ready,
        ...(hasSetter && { setter: standing.setter, isSetting: standing.isSetting }),
      },
    };
  }

  /** One player's rematch must not wipe the ending that another is still reading. */
  function askForNext(seat: number, present: readonly boolean[]): boolean {
    const ready = [...new Set([...standing.ready, seat])];
    const isAgreed = present.every((isThere, other) => !isThere || ready.includes(other));
    standing.ready = isAgreed ? [] : ready;
    if (!isAgreed) return false;
    if (hasSetter) {
      standing.setter = 1 - standing.setter;
      standing.isSetting = true;
    } else if (seating.hasSetter) {
      // With nobody to set a word, the list goes on. A fresh seed would shuffle played words back in.
      session.send({ type: 'next' });
    } else {
      session.send({ type: 'deal', options: seating.chance() });
    }
    return true;
  }

  function setWord(word: unknown): void {
    const { last } = session.state;
    // With no word at all, the session would draw one from its list.
    session.send({ type: 'deal', options: { word: word ?? '' } });
    standing.isSetting = session.state.last === last;
  }

  function carryOut(seat: number, command: Typed, present: readonly boolean[]): boolean {
    if (command.type === 'next') return askForNext(seat, present);
    if (command.type === 'word') setWord(command.word);
    else session.send(command);
    return true;
  }

  function answer(): void {
    while (turn() !== null) {
      const { state } = session;
      const move = seating.answer?.(state);
      if (move !== undefined) session.send({ type: 'play', move });
      if (session.state.last === state.last) return;
    }
  }

  return { describe, objectTo, carryOut, answer };
}
