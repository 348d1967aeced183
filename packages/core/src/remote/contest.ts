import { checkFields, checkText } from '../engine/check.js';
import type { AnyGame } from '../engine/game.js';
import { createListeners } from '../engine/listeners.js';
import type { Session } from '../session/types.js';
import { createContestMirror } from './contest-mirror.js';
import { createRequests } from './contest-requests.js';
import type { ContestSession, ContestSettings } from './contest-types.js';
import { createTimer } from './platform.js';
import { checkToken, refusal, type Typed } from './protocol.js';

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
  if (settings.token !== undefined) checkToken(settings.token);
  return connect(url, settings) as unknown as ContestSession<Local>;
}

function connect(url: string, settings: ContestSettings): Session<AnyGame, unknown, Typed, Typed> {
  const listeners = createListeners<Typed>();
  const mirror = createContestMirror();
  const pauses = new Set<unknown>();
  const requests = createRequests(url, settings, { mirror, tell, isLooking: () => !pauses.size });
  const firstStart = createTimer();
  let status: 'new' | 'started' | 'stopped' = 'new';

  function tell(events: readonly Typed[]): void {
    const faults = events.flatMap(listeners.tell);
    if (faults.length) throw faults[0];
  }

  function setStarted(isStarted: boolean): Promise<void> {
    firstStart.clear();
    status = isStarted ? 'started' : 'stopped';
    return isStarted ? requests.start() : requests.stop();
  }

  function resume(reason: unknown): void {
    const isBack = pauses.delete(reason) && !pauses.size;
    if (isBack && status === 'started' && !mirror.state.contest.error) void requests.start();
  }

  function send(command: Typed): void {
    const { phase } = mirror.state;
    if (typeof command?.type !== 'string') tell([refusal('unknown', 'malformed')]);
    else if (command.type === 'pause') pauses.add(command.reason);
    else if (command.type === 'resume') resume(command.reason);
    else if (phase !== 'ready') tell([refusal(command.type, phase)]);
    else requests.send(command);
  }

  return {
    get state() {
      return mirror.state;
    },
    start: () => setStarted(true),
    stop: () => setStarted(false),
    send: send as (command: unknown) => void,
    subscribe(listener) {
      // A card subscribes first, and only then says whether it is in sight.
      if (status === 'new') firstStart.set(0, () => void setStarted(true));
      return listeners.add(listener);
    },
    elapsed: mirror.elapsed,
    hasDay: mirror.hasDay,
    complete: () => [],
  };
}
