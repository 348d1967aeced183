import {
  useEffect,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type ReactElement,
  type Ref,
  type RefObject,
} from 'react';
import { keepFocus, land } from '../focus.js';
import type { KeyHandler } from './context.js';
import { useGameKeys } from './use-game-keys.js';
import { useStrayTaps } from './use-stray-taps.js';

interface RootElementProps extends HTMLAttributes<HTMLDivElement> {
  hostRef: Ref<HTMLDivElement>;
  rootRef: RefObject<HTMLDivElement | null>;
  keyHandlers: Iterable<KeyHandler>;
  takesFocus: boolean;
  isEnded: boolean;
}

type Handlers = Record<string, ((event: never) => void) | undefined>;

/** Our handlers, each of which first calls the host's of the same name. */
function afterHosts(hosts: object, ours: Handlers): Handlers {
  const both = (name: string) => (event: never) => {
    (hosts as Handlers)[name]?.(event);
    ours[name]?.(event);
  };
  return Object.fromEntries(Object.keys(ours).map((name) => [name, both(name)]));
}

/** The root's `div`. It outlives each game, and holds the keys and the focus. */
export function RootElement(props: RootElementProps): ReactElement {
  const { hostRef, rootRef, keyHandlers, takesFocus, isEnded, ...attributes } = props;
  const handlers = { ...useGameKeys(keyHandlers), ...useStrayTaps(isEnded) };
  const tookFocus = useRef(false);

  useImperativeHandle(hostRef, () => rootRef.current as HTMLDivElement, [rootRef]);
  useEffect(() => keepFocus(rootRef.current as HTMLDivElement), [rootRef]);
  useEffect(() => {
    // Effects run again when `<Activity>` shows the game, which is no reason to take the focus.
    if (takesFocus && !tookFocus.current) land(rootRef.current as HTMLDivElement);
    tookFocus.current = takesFocus;
  }, [takesFocus, rootRef]);

  useEffect(() => {
    // A hint may end the game. The focus would stay on its spent button, and the result go unheard.
    const root = rootRef.current as HTMLDivElement;
    if (isEnded && root.querySelector('[aria-disabled=true]:focus')) land(root);
  }, [isEnded, rootRef]);

  return (
    <div
      role="group"
      tabIndex={-1}
      {...attributes}
      {...afterHosts(attributes, handlers)}
      className={`gm-root ${attributes.className ?? ''}`.trim()}
      ref={rootRef}
    />
  );
}
