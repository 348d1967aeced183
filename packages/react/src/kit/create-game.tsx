import {
  createFormatter,
  type AnyGame,
  type Label,
  type OptionsOf,
  type SeedOptions,
} from '@games/core/engine';
import {
  forwardRef,
  useEffect,
  useMemo,
  useRef,
  useSyncExternalStore,
  type ComponentType,
  type ForwardRefExoticComponent,
  type ReactElement,
  type RefAttributes,
} from 'react';
import { fingerprintOf } from './fingerprint.js';
import { Boundary, Problem } from './problem.js';
import type { GameProps } from './props.js';
import { divAttributes, readProps, type Brief } from './read-props.js';
import { Root } from './root.js';
import type { FrameLabels, KeyHandler, Screen } from './screen.js';
import { createSession, type Session } from './session.js';
import type { GameSpec } from './spec.js';
import { useIsBrowser } from './use-is-browser.js';
import { useKeyed } from './use-keyed.js';
import { useLatest } from './use-latest.js';

interface Component<G extends AnyGame, Table, Memo, Props> extends GameSpec<G, Memo> {
  /** The component's name in React's tools. */
  name: string;
  labels: Table;
  /** The component's own props, which are neither options nor `div` attributes. */
  propNames?: readonly (keyof Props & string)[];
  /** Throws `GameError` for a bad one of those. */
  checkProps?(props: Props): void;
  Screen: ComponentType<{ screen: Screen<G, Table, Memo>; props: Props }>;
}

const NO_SESSION = { subscribe: () => () => undefined, state: () => undefined };

function attempt<Value>(make: () => Value): { value?: Value; error?: Error } {
  try {
    return { value: make() };
  } catch (error) {
    return { error: error as Error };
  }
}

/** Makes a game's component from its screen. The common props are all handled here. */
export function createGame<
  G extends AnyGame,
  Table extends FrameLabels & Record<keyof Table, Label>,
  Memo,
  Props extends GameProps<G, Table> & SeedOptions,
>(
  spec: Component<G, Table, Memo, Props>,
): ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>> {
  function open({ request }: Brief<G, Table>, isDealt: boolean): Session<G, Memo> {
    const { match } = request;
    // The seed is chosen here rather than by the game, since the next game derives from it.
    const seed = isDealt ? Math.random().toString(36).slice(2) : 0;
    const options = { seed, ...request.options } as OptionsOf<G>;
    return createSession(spec, {
      ...request,
      options: isDealt ? options : (spec.standIn?.(options) ?? options),
      fingerprint: match ? fingerprintOf(match.setup as object) : request.fingerprint,
    });
  }

  const Game = forwardRef<HTMLDivElement, Props>(function Game(given, ref): ReactElement {
    const props = given as Props;
    const checked = useMemo(
      () =>
        attempt(() => {
          spec.checkProps?.(props);
          return readProps(spec, spec.labels, props);
        }),
      [props],
    );
    const brief = checked.value;
    const isDealt = useIsBrowser() || !!brief?.isSettled;
    const [opened, serial] = useKeyed(
      [brief?.request.fingerprint, props.match, props.storageKey, isDealt],
      () => attempt(() => brief && open(brief, isDealt)),
    );
    const session = opened.value;
    const source: Pick<Session<G, Memo>, 'subscribe' | 'state'> | typeof NO_SESSION =
      session ?? NO_SESSION;
    const state = useSyncExternalStore(source.subscribe, source.state, source.state);

    const latestProps = useLatest(props);
    useEffect(
      () => (isDealt ? session?.connect(latestProps) : undefined),
      [session, isDealt, latestProps],
    );

    const keysRef = useRef<KeyHandler>(null);
    const t = brief?.t ?? createFormatter(spec.labels);
    const heading = t('cannotStart');
    return (
      <Root
        aria-label={t('title')}
        {...divAttributes(props, [...spec.optionNames, ...(spec.propNames ?? [])])}
        data-game={spec.game.id}
        data-state={state ? (isDealt ? state.view.status : 'dealing') : 'error'}
        data-games-theme={props.theme}
        hostRef={ref}
        keysRef={keysRef}
        takesFocus={isDealt && !!props.autoFocus}
      >
        <Boundary key={serial} heading={heading}>
          {brief && session && state ? (
            <spec.Screen
              screen={{ ...state, session, t, controls: brief.controls, isDealt, keysRef }}
              props={props}
            />
          ) : (
            <Problem heading={heading} error={checked.error ?? opened.error} />
          )}
        </Boundary>
      </Root>
    );
  });
  Game.displayName = spec.name;
  return Game as ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>>;
}
