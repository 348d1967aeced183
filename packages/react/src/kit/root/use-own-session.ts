import type { LocalSession } from '@games/core/session';
import { useMemo, useRef } from 'react';
import { useBeforePaint } from '../use-before-paint.js';
import { useIsBrowser } from '../use-is-browser.js';
import { useKeyed } from '../use-keyed.js';
import { attempt } from './attempt.js';
import { readOptions, type AnyProps, type AnySpec } from './read-props.js';
import { dailyFor, keysOfDaily } from './daily-prop.js';
import { browserStorage, storageFor } from './storage.js';

/** The session that a root's props ask for. It is made again only when their values change. */
export function useOwnSession(
  spec: AnySpec,
  props: AnyProps,
  latestProps: () => AnyProps,
  isWanted: boolean,
): { value?: LocalSession | undefined; error?: Error } {
  const { match, daily, calendar, storageKey, backup = browserStorage } = props;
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
  const previous = useRef<{ session: LocalSession; props: AnyProps; optionsText: unknown }>(
    undefined,
  );

  /** The game in play goes to the new session, which keeps it if the options mean the same. */
  function carriedOver(): string | undefined {
    const before = previous.current;
    const isSameRun =
      before && before.props.storageKey === storageKey && !match && !before.props.match;
    if (!isSameRun) return undefined;
    // A day keeps its puzzle once it is dealt, but options that change before any play are meant to show.
    const { daily: day, can, stats, last } = before.session.state;
    const isUnplayedDay = day && !day.played && last.type === 'start' && !can.back && !stats.hints;
    return isUnplayedDay && before.optionsText !== optionsText
      ? undefined
      : before.session.record();
  }

  function create(): LocalSession {
    return spec.createSession({
      ...(match ? { match } : { options }),
      daily: dailyFor(daily, () => latestProps().daily),
      calendar:
        typeof calendar === 'function' ? () => (latestProps().calendar ?? calendar)() : calendar,
      backup,
      storageKey,
      storage: storageFor(props, latestProps),
      allow: { undo, hint, restart, next },
      preview: !isBrowser,
      record: carriedOver(),
    }) as LocalSession;
  }

  const [made] = useKeyed(
    [
      spec,
      isWanted,
      optionsText,
      match,
      ...keysOfDaily(daily),
      !calendar,
      storageKey,
      !props.storage,
      !backup,
    ],
    () => attempt(() => (isWanted ? create() : undefined)),
  );
  const session = made.value;

  useBeforePaint(() => {
    if (session) previous.current = { session, props: latestProps(), optionsText };
    session?.allow({ undo, hint, restart, next });
  }, [session, latestProps, optionsText, undo, hint, restart, next]);

  return made;
}
