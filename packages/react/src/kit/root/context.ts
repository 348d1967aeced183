import type { AnyGame, commonLabels, Formatter, Label } from '@games/core/engine';
import type { Session, SessionEvent } from '@games/core/session';
import {
  createContext,
  useContext,
  useEffect,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import type { Controls, GameProps } from '../props.js';
import { useBeforePaint } from '../use-before-paint.js';
import { useLatest } from '../use-latest.js';

/** The entries that the kit needs in a game's wording table. */
export type KitLabels = Record<keyof typeof commonLabels, Label> & { title: string; rules: string };

/** Gets each key that is meant for the game, and returns whether it used it. */
export type KeyHandler = (key: string, event: KeyboardEvent) => boolean;

/** The panel that is open. Each opening is a new object. */
export interface OpenPanel {
  name: string;
  /** What gets the focus back. */
  opener?: HTMLElement | undefined;
}

/** What a root hands to its parts. */
export interface RootValue<
  Run extends { state: unknown } = Session,
  Table = KitLabels,
  Props = GameProps<AnyGame, KitLabels>,
> {
  gameId: string;
  session: Run;
  state: Run['state'];
  t: Formatter<Table>;
  controls: Record<keyof Controls, boolean>;
  props: Props;
  rootRef: RefObject<HTMLDivElement | null>;
  keyHandlers: Set<KeyHandler>;
  /** What stands in for the usual status. It lapses when the match next changes. */
  said: ReactNode;
  /** Rises with each change and each `say`, so that the same words twice are announced twice. */
  saidSerial: string;
  say: (message: ReactNode) => void;
  panel: OpenPanel | undefined;
  /** Opens a panel, or with no argument closes it. */
  setPanel: (panel?: OpenPanel) => void;
  /** Words a day's score, for a game where the `dayScore` label does not suit every one. */
  describeScore?: (score: number) => string;
  /** The panels that the host's own layout has. */
  placedPanels: readonly string[];
  /** Adds one to those, and returns the function that removes it. */
  placePanel: (name: string) => () => void;
}

export const RootContext = createContext<RootValue | undefined>(undefined);

/** The nearest root. A game's own parts give its `gameId`, and the type that goes with it. */
export function useRoot<Value = RootValue>(gameId?: string): Value {
  const root = useContext(RootContext);
  if (!root || (gameId && root.gameId !== gameId)) {
    throw new Error(`This part must be inside the Root of ${gameId ?? 'its game'}.`);
  }
  return root as Value;
}

/** Hears the game's keys from anywhere in its root, but not from a field or under an open panel. */
export function useKeys(handler: KeyHandler): void {
  const { keyHandlers } = useRoot();
  const latestHandler = useLatest(handler);
  useEffect(() => {
    const stable: KeyHandler = (key, event) => latestHandler()(key, event);
    keyHandlers.add(stable);
    return () => void keyHandlers.delete(stable);
  }, [keyHandlers, latestHandler]);
}

/** Hears each event of a session, such as a refusal, which may come later than its command. */
export function useSessionEvents<Event = SessionEvent>(
  session: { subscribe: (listener: (event: Event) => void) => () => void },
  listener: (event: Event) => void,
): void {
  const latestListener = useLatest(listener);
  useBeforePaint(
    () =>
      session.subscribe((event) => {
        latestListener()(event);
      }),
    [session, latestListener],
  );
}

/** Deals the next game, or begins this one again when there is no other. */
export function playAgain(
  session: Pick<Session, 'send'> & { state: { can: { next: boolean } } },
): void {
  session.send({ type: session.state.can.next ? 'next' : 'restart' });
}
