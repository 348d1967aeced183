import type { LocalSession } from '@games/core/session';
import { useMemo, useRef } from 'react';
import { useBeforePaint } from '../use-before-paint.js';
import { useIsBrowser } from '../use-is-browser.js';
import { useKeyed } from '../use-keyed.js';
import { attempt } from './attempt.js';
import { readOptions, type AnyProps, type AnySpec } from './read-props.js';
import { storageFor } from './storage.js';

/** The session that a root's props ask for. It is made again only when their values change. */
export function useOwnSession(
  spec: AnySpec,
  props: AnyProps,
  latestProps: () => AnyProps,
  isWanted: boolean,
): { value?: LocalSession | undefined; error?: Error } {
  const { match, daily, storageKey } = props;
  const { undo, hint, restart, next } = props.controls ?? {};
  const isBrowser = useIsBrowser();
  const options = readOptions(spec, props);
  // The options are compared by identity first, so that a long list is read only once.
  const identities = [
    match,
    props.session,
    props.seed,
    ...spec.optionNames.map((name) => props[name]),
  ];
  // eslint-disable-next-line react-hooks/exhaustive-deps, react-hooks/use-memo -- each game has its own list
  const optionsText = useMemo(() => attempt(() => JSON.stringify(options)).value, identities);
  const previous = useRef<{ session: LocalSession; props: AnyProps }>(undefined);

  /** The game in play goes to the new session, which keeps it if the options mean the same. */
  function carriedOver(): string | undefined {
    const before = previous.current;
    const isSameRun =
      before && before.props.storageKey === storageKey && !match && !before.props.match;
    return isSameRun && before.session.state.phase === 'ready'
      ? before.session.record()
      : undefined;
  }

  function create(): LocalSession {
    return spec.createSession({
      ...(match ? { match } : { options }),
      daily,
      storageKey,
      storage: storageFor(props, latestProps),
      allow: { undo, hint, restart, next },
      preview: !isBrowser,
      record: carriedOver(),
    }) as LocalSession;
  }

  const [made] = useKeyed([isWanted, optionsText, match, daily, storageKey, !props.storage], () =>
    attempt(() => (isWanted ? create() : undefined)),
  );
  const session = made.value;

  useBeforePaint(() => {
    if (session) previous.current = { session, props: latestProps() };
    session?.allow({ undo, hint, restart, next });
  }, [session, latestProps, undo, hint, restart, next]);

  return made;
}
