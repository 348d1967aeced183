import { tabulateShared } from './abilities.js';
import type { Company, OwnState } from './audience.js';
import type { Typed } from './protocol.js';
import type { Seating } from './seating.js';
import type { Served } from './served.js';
import type { Standing } from './standing.js';

/** Decides what each seat may do, and does it. `null` is a spectator's seat. */
export interface Referee {
  /** What differs from seat to seat in the state. */
  describe: (seat: number | null, company: Company) => OwnState;
  /** What guests may see of `state.game`. */
  disclose: () => unknown;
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
    const state = session.read();
    if (isSetting()) return standing.setter;
    if (state.view.status !== 'playing' || seating.isSpent?.(state)) return null;
    if (hasSetter) return 1 - standing.setter;
    return isShared ? seating.turn(state) : 0;
  }

  function objectTo(seat: number | null, type: string, due = turn()): string | undefined {
    if (seat === null) return 'watching';
    if (!commands.includes(type)) return 'not-allowed';
    switch (type) {
      case 'word':
        return isSetting() && seat === due ? undefined : 'not-your-turn';
      case 'next':
        if (!isShared) return session.read().can.next ? undefined : 'not-allowed';
        return due === null ? undefined : 'not-over';
      case 'play':
      case 'hint':
        if (due === null) return 'game-over';
        return seat === due && !isSetting() ? undefined : 'not-your-turn';
      default:
        return undefined;
    }
  }

  function describe(seat: number | null, { present, watchers }: Company): OwnState {
    const { can, offers } = session.read();
    const { ready, setter } = standing;
    // A rematch is the room's own, whatever the session makes of `next`.
    const isRematch = (action: string): boolean => isShared && action === 'next';
    const room = { seat, present, watchers, turn: turn(), ready };
    return {
      can: tabulateShared(
        (action) => (can[action] || isRematch(action)) && !objectTo(seat, action, room.turn),
      ),
      offers: tabulateShared(
        (action) =>
          seat !== null && commands.includes(action) && (offers[action] || isRematch(action)),
      ),
      room: hasSetter ? { ...room, setter, isSetting: isSetting() } : room,
    };
  }

  function disclose(): unknown {
    const { game } = session.read();
    if (!hasSetter) return game;
    // The list is not in play, and that a friend's word is a default name would all but give it away.
    return { ...(game as object), isTwoPlayers: true, place: undefined, defaultWords: false };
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
    const { last } = session.read();
    // With no word at all, the session would draw one from its list.
    session.send({ type: 'deal', options: { word: word ?? '' } });
    standing.isSetting = session.read().last === last;
  }

  function carryOut(seat: number, command: Typed, present: readonly boolean[]): boolean {
    if (command.type === 'next') return askForNext(seat, present);
    if (command.type === 'word') setWord(command.word);
    else session.send(command);
    return true;
  }

  function answer(): void {
    while (seating.answer && turn() !== null) {
      const state = session.read();
      const move = seating.answer(state);
      if (move !== undefined) session.send({ type: 'play', move });
      if (session.read().last === state.last) return;
    }
  }

  return { describe, disclose, objectTo, carryOut, answer };
}
