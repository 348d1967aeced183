import {
  useEffect,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type Ref,
  type RefObject,
} from 'react';
import { keepFocus, land } from '../focus.js';
import { isGameKey } from '../keys.js';
import type { KeyHandler } from './context.js';
import { useStrayTaps } from './use-stray-taps.js';

interface RootElementProps extends HTMLAttributes<HTMLDivElement> {
  hostRef: Ref<HTMLDivElement>;
  rootRef: RefObject<HTMLDivElement | null>;
  keyHandlers: Iterable<KeyHandler>;
  takesFocus: boolean;
  isEnded: boolean;
}

/** The root's `div`. It outlives each game, and holds the keys and the focus. */
export function RootElement(props: RootElementProps): ReactElement {
  const { hostRef, rootRef, keyHandlers, takesFocus, isEnded, ...attributes } = props;
  const dropStrayTap = useStrayTaps(isEnded);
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

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    attributes.onKeyDown?.(event);
    const isForGame = !event.defaultPrevented && isGameKey(event);
    const isUsed = isForGame && [...keyHandlers].some((handler) => handler(event.key, event));
    // Enter in any of our fields would otherwise submit a form of the host's.
    const isSubmit =
      event.key === 'Enter' && (event.target as Element).matches('input[form=""]:not([type=file])');
    if (isUsed || isSubmit) event.preventDefault();
  }

  function onClickCapture(event: MouseEvent<HTMLDivElement>): void {
    attributes.onClickCapture?.(event);
    dropStrayTap(event);
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- shortcuts only: each has a button
    <div
      role="group"
      tabIndex={-1}
      {...attributes}
      className={`gm-root ${attributes.className ?? ''}`.trim()}
      ref={rootRef}
      onKeyDown={onKeyDown}
      onClickCapture={onClickCapture}
    />
  );
}
