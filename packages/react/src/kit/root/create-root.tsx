import { createFormatter, type AnyGame, type Label } from '@games/core/engine';
import type { Session } from '@games/core/session';
import {
  forwardRef,
  Fragment,
  useMemo,
  useReducer,
  useRef,
  useState,
  type ForwardRefExoticComponent,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefAttributes,
} from 'react';
import { Problem } from '../problem.js';
import { useBeforePaint } from '../use-before-paint.js';
import { useLatest } from '../use-latest.js';
import { attempt } from './attempt.js';
import { RootContext, type KeyHandler, type KitLabels } from './context.js';
import {
  checkProps,
  readAttributes,
  readControls,
  type AnyProps,
  type AnySpec,
} from './read-props.js';
import { reportEvents } from './report-events.js';
import { RootElement } from './root-element.js';
import { followSight } from './run-session.js';
import type { RootSpec } from './spec.js';
import { useOwnSession } from './use-own-session.js';
import { useRunning } from './use-running.js';
import { useViewState } from './use-view-state.js';

/** A component that takes `Props`, and a `ref` to its `div`. */
export type DivComponent<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>>;

/** Makes a game's `Root`, which handles all the common props and has no look of its own. */
export function createRoot<
  G extends AnyGame,
  Table extends KitLabels & Record<keyof Table, Label>,
  Props,
>(spec: RootSpec<G, Table, Props>): DivComponent<Props & { children?: ReactNode }> {
  return forwardRef<HTMLDivElement, AnyProps>(function Root(props, ref) {
    return <GameRoot spec={spec as unknown as AnySpec} props={props as AnyProps} hostRef={ref} />;
  }) as unknown as DivComponent<Props & { children?: ReactNode }>;
}

/** A root whose spec may change with its props. */
export function GameRoot(given: {
  spec: AnySpec;
  props: AnyProps;
  hostRef: Ref<HTMLDivElement>;
}): ReactElement {
  const { spec, props, hostRef } = given;
  const { labels, lang } = props;
  const { Provider = Fragment } = spec;
  const latestProps = useLatest(props);
  const rootRef = useRef<HTMLDivElement>(null);
  const [keyHandlers] = useState(() => new Set<KeyHandler>());
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  const wording = useMemo(
    () => attempt(() => createFormatter(spec.labels, labels, lang || undefined)),
    [spec, labels, lang],
  );
  const checked = attempt(() => {
    checkProps(spec, props);
    return readControls(spec, props);
  });
  const isSound = !wording.error && !checked.error;
  // Until its first message a remote session has no view, so an unstarted local one stands in.
  const hostState = isSound ? attempt(() => props.session?.state).value : undefined;
  const isAwaited = !!hostState && !('view' in hostState);
  const own = useOwnSession(spec, props, latestProps, isSound && (!props.session || isAwaited));
  const session = isSound ? (props.session ?? own.value) : undefined;
  const read = attempt(() =>
    isAwaited ? { ...(own.value as Session).state, ...(hostState as object) } : session?.state,
  );
  const state = read.value;
  const shouldRun = !!state && session === own.value;
  const isContest = !!state?.contest;
  const view = useViewState(session, state?.last);

  useBeforePaint(() => {
    if (!session) return;
    const stops = [session.subscribe(redraw), reportEvents(session, spec, latestProps)];
    // A host's session may have moved on since this render.
    if (!shouldRun) redraw();
    // A contest's clock starts when its puzzle is asked for, which must wait until it can be seen.
    if (isContest && rootRef.current) stops.push(followSight(session, rootRef.current));
    return () => {
      for (const stop of stops) stop();
    };
  }, [session, shouldRun, isContest, spec, latestProps]);
  const starter = useRunning(shouldRun ? session : undefined, rootRef);

  const t = wording.value ?? createFormatter(spec.labels);
  const controls = checked.value;
  const gameId = spec.partsId ?? spec.game.id;
  const status = state?.isPlaceholder ? 'dealing' : state?.view.status;
  const isCovered = !!view.panel && view.panel.name !== 'review';

  return (
    <RootElement
      aria-label={t('title')}
      {...readAttributes(spec, props)}
      data-game={spec.game.id}
      data-state={status ?? 'error'}
      data-games-theme={props.theme}
      data-fit={props.fit ? '' : undefined}
      hostRef={hostRef}
      rootRef={rootRef}
      keyHandlers={isCovered ? [] : keyHandlers}
      takesFocus={!!props.autoFocus && !!state && state.phase !== 'loading'}
      isEnded={!!state && state.view.status !== 'playing'}
    >
      {starter}
      {session && state && controls ? (
        <RootContext.Provider
          value={{ ...view, gameId, session, state, t, controls, props, rootRef, keyHandlers }}
        >
          <Provider>{(props as { children?: ReactNode }).children}</Provider>
        </RootContext.Provider>
      ) : (
        <Problem
          heading={t('cannotStart')}
          error={checked.error ?? wording.error ?? own.error ?? read.error}
        />
      )}
    </RootElement>
  );
}
