import {
  useEffect,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  type Ref,
  type RefObject,
} from 'react';
import { keepFocus, land } from './focus.js';
import type { KeyHandler } from './screen.js';

interface RootProps extends HTMLAttributes<HTMLDivElement> {
  hostRef: Ref<HTMLDivElement>;
  keysRef: RefObject<KeyHandler | null>;
  takesFocus: boolean;
}

/** The one element that a host sees. It outlives each game, and holds the keys and the focus. */
export function Root({ hostRef, keysRef, takesFocus, ...attributes }: RootProps): ReactElement {
  const rootRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(hostRef, () => rootRef.current as HTMLDivElement, []);
  useEffect(() => keepFocus(rootRef.current as HTMLDivElement), []);
  useEffect(() => {
    if (takesFocus) land(rootRef.current as HTMLDivElement);
  }, [takesFocus]);

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    attributes.onKeyDown?.(event);
    if (!event.defaultPrevented) keysRef.current?.(event);
    // Enter in any of our fields would otherwise submit a form of the host's.
    if (event.key === 'Enter' && (event.target as Element).matches('input:not([type=file])')) {
      event.preventDefault();
    }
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
    >
      <div className="gm-part" data-part="frame">
        {attributes.children}
      </div>
    </div>
  );
}
