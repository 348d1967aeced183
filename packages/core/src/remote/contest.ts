import { checkFields, checkText, rejectValue } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import { createListeners } from '../engine/listeners.js';
import type { ContestState } from '../session/contest-state.js';
import type { Session, SessionEvent } from '../session/types.js';
import { ContestError, request, type ContestConnection } from './contest-http.js';
import { createContestMirror } from './contest-mirror.js';
import { Answer } from './contest-protocol.js';
import { createTokenStore } from './contest-token.js';
import { faultOf } from './outbox.js';
import { createTimer, secureText } from './platform.js';
import { refusal, VERSION, type Typed } from './protocol.js';

/** How to join a contest. */
export interface ContestSettings extends ContestConnection {
  /** The name to show in the standings. */
  name?: string | undefined;
  /** The key of the contest's owner, who may `begin` a race. */
  ownerKey?: string | undefined;
  /** A secret of 22 to 64 letters, digits, `-` or `_` that names the player. By default, the browser's own. */
  token?: string | undefined;
}

/** The commands that a contest adds: to give a name, and for its owner to start a race. */
export type ContestCommand =
  { readonly type: 'name'; readonly name: string } | { readonly type: 'begin' };

/** The session of a contest that serves `Local`, as in `ContestSession<HangmanSession>`. */
export type ContestSession<Local = Session> =
  Local extends Session<infer G, infer Extra, infer Command, infer Event>
    ? Session<G, Extra, Command | ContestCommand, Exclude<Event, SessionEvent<G>>>
    : never;

const RACE_POLL_MS = 1000;
const POLL_MS = 60_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;
const MOST_WAITING = 50;
const TOKEN = /^[\w-]{22,64}$/;
const FINAL_ERRORS = ['no-contest', 'full', 'sign-in', 'origin', 'version'] as const;

/**
 * The session of a contest, played over plain requests. It connects on the first `subscribe` or
 * `start`, and while `state.isPlaceholder` is true the state has no `view` and no `game`.
 */
export function connectContest<Local = Session>(
  url: string,
  settings: ContestSettings = {},
): ContestSession<Local> {
  checkText('url', url, 1, 2000);
  checkFields('settings', settings, ['fetch', 'name', 'ownerKey', 'token']);
  if (settings.token !== undefined && !TOKEN.test(settings.token)) {
    rejectValue('token', settings.token, '22 to 64 letters, digits, - or _');
  }
  return connect(url, settings) as unknown as ContestSession<Local>;
}

function pollDelay({ isRace }: ContestState, startsIn = Infinity): number {
  return Math.min(isRace ? RACE_POLL_MS : POLL_MS, startsIn);
}

function connect(url: string, settings: ContestSettings): Session<AnyGame, unknown, Typed, Typed> {
  const { fetch, ownerKey } = settings;
  const listeners = createListeners<Typed>();
  const mirror = createContestMirror();
  const tokens = createTokenStore(url);
  const timer = createTimer();
  /** Unanswered commands. The first is sent until it is answered, and its `id` makes that safe. */
  const waiting: { id: string; command: Typed }[] = [];
  let status: 'new' | 'started' | 'stopped' = 'new';
  let isPaused = false;
  let retryMs = FIRST_RETRY_MS;
  /** One request is in flight at a time, so answers cannot cross. */
  let flying: Promise<void> | undefined;

  function tell(events: readonly Typed[]): void {
    const faults = events.flatMap(listeners.tell);
    if (faults.length) throw faults[0];
  }

  const refuseWaiting = (reason: string): Typed[] =>
    waiting.splice(0).map(({ command }) => refusal(command.type, reason));

  function hear(answer: Answer, id: string | undefined): Typed[] {
    if (answer.token) tokens.write(answer.token);
    if (id) waiting.shift();
    const events = [...mirror.take(answer)];
    const isOwn = answer.type === 'state' && id !== undefined && answer.receipt === id;
    // The game has changed elsewhere, so the commands that wait were meant for another position.
    if (!isOwn && events.some(({ type }) => type === 'load'))
      events.push(...refuseWaiting('stale'));
    retryMs = FIRST_RETRY_MS;
    const { contest } = mirror.state;
    if (waiting.length) timer.set(0, ask);
    else if (contest.isRace || !isPaused) timer.set(pollDelay(contest, answer.startsIn), ask);
    return events;
  }

  function fail({ reason }: ContestError): readonly Typed[] {
    const error = FINAL_ERRORS.find((final) => final === reason);
    if (error) return [...mirror.cut(error), ...refuseWaiting('offline')];
    // The spread keeps a restarted server from meeting all of its players at once.
    timer.set(retryMs * (0.5 + Math.random() / 2), ask);
    retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    return reason === 'too-fast' ? [] : mirror.cut();
  }

  async function exchange(): Promise<void> {
    const [order] = waiting;
    const { puzzle, seen, at = 0 } = mirror.snapshot ?? {};
    const message = order ? { type: 'command', ...order, at } : { type: 'hello' };
    const token = settings.token ?? tokens.read();
    // A later `name` command must not be undone by the setting.
    const name = mirror.snapshot ? undefined : settings.name;
    const body = { v: VERSION, ...message, puzzle, seen, token, name };
    const outcome = await request(url, { fetch, ownerKey, method: 'POST', body }, Answer).catch(
      (fault: ContestError) => fault,
    );
    flying = undefined;
    tell(outcome instanceof ContestError ? fail(outcome) : hear(outcome, order?.id));
  }

  function ask(): Promise<void> {
    timer.clear();
    return (flying ??= exchange());
  }

  /** Sends the commands that wait, for as long as the server answers. */
  async function stop(): Promise<void> {
    status = 'stopped';
    await flying;
    while (waiting.length && retryMs === FIRST_RETRY_MS) await ask();
    if (status !== 'stopped') return;
    timer.clear();
    if (mirror.snapshot) tell(mirror.cut());
  }

  function start(): Promise<void> {
    status = 'started';
    return ask();
  }

  function send(command: Typed): void {
    const { phase } = mirror.state;
    if (typeof command?.type !== 'string') return tell([refusal('unknown', 'malformed')]);
    // The server's clock runs on, but a card that nobody sees need not ask for news.
    if (command.type === 'pause' || command.type === 'resume') {
      const isBack = isPaused && command.type === 'resume' && phase === 'ready';
      isPaused = command.type === 'pause';
      return isBack ? void ask() : undefined;
    }
    if (phase !== 'ready') return tell([refusal(command.type, phase)]);
    const fault = waiting.length < MOST_WAITING ? faultOf(command) : 'too-fast';
    if (fault) return tell([refusal(command.type, fault)]);
    waiting.push({ id: secureText(2), command });
    void ask();
  }

  return {
    get state() {
      return mirror.state;
    },
    start,
    stop,
    send: send as (command: unknown) => void,
    subscribe(listener) {
      if (status === 'new') void start();
      return listeners.add(listener);
    },
    elapsed: mirror.elapsed,
    complete: () => [],
  };
}
