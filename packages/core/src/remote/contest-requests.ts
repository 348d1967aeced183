import { ContestError, request } from './contest-http.js';
import type { ContestMirror } from './contest-mirror.js';
import { Answer } from './contest-protocol.js';
import { createTokenStore } from './contest-token.js';
import type { ContestSettings } from './contest-types.js';
import { faultOf } from './outbox.js';
import { createTimer, secureText } from './platform.js';
import { refusal, VERSION, type Reason, type Typed } from './protocol.js';

/** A player's requests. One is in flight at a time, so that answers cannot cross. */
export interface Requests {
  /** Sends a command until it is answered. Its `id` makes that safe. */
  send: (command: Typed) => void;
  /** Asks for news now, and from then on. */
  start: () => Promise<void>;
  /** Sends the commands that wait, for as long as the server answers, and then asks no more. */
  stop: () => Promise<void>;
}

interface Player {
  mirror: ContestMirror;
  tell: (events: readonly Typed[]) => void;
  isLooking: () => boolean;
}

const RACE_POLL_MS = 1000;
const POLL_MS = 60_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;
const MOST_FAILURES = 4;
const MOST_WAITING = 50;
const FINAL_ERRORS = ['no-contest', 'full', 'sign-in', 'origin', 'version'] as const;

export function createRequests(url: string, settings: ContestSettings, player: Player): Requests {
  const { mirror, tell, isLooking } = player;
  const tokens = createTokenStore(url);
  const timer = createTimer();
  const waiting: { id: string; command: Typed }[] = [];
  let flying: Promise<void> | undefined;
  let failures = 0;
  let isStopped = false;

  const refuseWaiting = (reason: Reason): Typed[] =>
    waiting.splice(0).map(({ command }) => refusal(command.type, reason));

  /** Asking for a puzzle starts its clock, so a card that nobody sees does not. A race's runs anyway. */
  function poll(): Promise<void> | undefined {
    return waiting.length || isLooking() || mirror.state.contest.isRace ? ask() : undefined;
  }

  function hear(answer: Answer, id: string | undefined): Typed[] {
    failures = 0;
    if (answer.token) tokens.write(answer.token);
    if (id) waiting.shift();
    const events = [...mirror.take(answer)];
    const isOwn = answer.type === 'state' && id !== undefined && answer.receipt === id;
    // The game has changed elsewhere, so the commands that wait were meant for another position.
    if (!isOwn && events[0]?.type === 'load') events.push(...refuseWaiting('stale'));
    const pollMs = mirror.state.contest.isRace ? RACE_POLL_MS : POLL_MS;
    timer.set(waiting.length ? 0 : Math.min(pollMs, answer.startsIn ?? pollMs), poll);
    return events;
  }

  function fail({ reason }: ContestError): readonly Typed[] {
    const error = FINAL_ERRORS.find((final) => final === reason);
    if (error) return [...mirror.cut(error), ...refuseWaiting('offline')];
    const retryMs = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS);
    // The spread keeps a restarted server from meeting all of its players at once.
    timer.set(retryMs * (0.5 + Math.random() / 2), poll);
    if (reason === 'too-fast') return [];
    // A command that the server hears and cannot take must not hold the game up for good.
    const isHopeless = reason !== 'offline' && failures >= MOST_FAILURES;
    return [...mirror.cut(), ...(isHopeless ? refuseWaiting('offline') : [])];
  }

  async function exchange(): Promise<void> {
    const [order] = waiting;
    const { puzzle, seen, at = 0 } = mirror.snapshot ?? {};
    const message = order ? { type: 'command', ...order, at } : { type: 'hello' };
    const token = settings.token ?? tokens.read();
    // A later `name` command must not be undone by the setting.
    const name = mirror.snapshot ? undefined : settings.name;
    const body = { v: VERSION, ...message, puzzle, seen, token, name };
    const call = { ...settings, method: 'POST', body };
    const outcome = await request(url, call, Answer).catch((fault: ContestError) => fault);
    flying = undefined;
    tell(outcome instanceof ContestError ? fail(outcome) : hear(outcome, order?.id));
  }

  function ask(): Promise<void> {
    timer.clear();
    return (flying ??= exchange());
  }

  return {
    send(command) {
      const fault = waiting.length < MOST_WAITING ? faultOf(command) : 'too-fast';
      if (fault) return tell([refusal(command.type, fault)]);
      waiting.push({ id: secureText(2), command });
      void ask();
    },
    async start() {
      isStopped = false;
      await poll();
    },
    async stop() {
      isStopped = true;
      await flying;
      while (waiting.length && !failures) await ask();
      if (!isStopped) return;
      timer.clear();
      if (mirror.snapshot) tell(mirror.cut());
    },
  };
}
