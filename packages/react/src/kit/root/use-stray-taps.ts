import { useRef, type MouseEvent } from 'react';
import { useBeforePaint } from '../use-before-paint.js';

const SETTLING_MS = 800;
/** How far apart the two halves of a double tap may land. */
const FINGER_PX = 28;
const MOUSE_PX = 6;
const CONTROL = 'a, button, input, label, select, summary, textarea, [role=button], .gm-part';

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element;
}

function controlOf(target: Element): Element {
  return target.closest(CONTROL) ?? target;
}

/** Whether what was tapped has since been removed, moved or covered. */
function isReplaced({ x, y, control }: Tap): boolean {
  // The root of a removed element is no document, and finds nothing.
  const found = (control.getRootNode() as Partial<Document>).elementFromPoint?.(x, y);
  return !found || controlOf(found) !== control;
}

/**
 * Handlers for a root, which keep every control in it, the host's too, from taking a tap that was
 * meant for what it replaced: the second half of a double tap, or a thumb that an ending overtook.
 */
export function useStrayTaps(
  isEnded: boolean,
): Record<
  'onPointerDownCapture' | 'onMouseDownCapture' | 'onClickCapture',
  (event: MouseEvent) => void
> {
  const ending = useRef({ isEnded, time: -Infinity });
  const lastTap = useRef<Tap>(undefined);
  const pointerType = useRef<string>(undefined);

  useBeforePaint(() => {
    if (ending.current.isEnded === isEnded) return;
    ending.current = { isEnded, time: isEnded ? performance.now() : -Infinity };
  }, [isEnded]);

  function tapOf({ clientX, clientY, target }: MouseEvent): Tap {
    const control = controlOf(target as Element);
    return { x: clientX, y: clientY, time: performance.now(), control };
  }

  function followsClosely(tap: Tap, last: Tap): boolean {
    const reach = pointerType.current === 'mouse' ? MOUSE_PX : FINGER_PX;
    // Testing tools click everything at 0, 0.
    const isNear = !!(tap.x || tap.y) && Math.hypot(tap.x - last.x, tap.y - last.y) < reach;
    return isNear && tap.time - last.time < SETTLING_MS;
  }

  function isStray(event: MouseEvent): boolean {
    const [tap, last] = [tapOf(event), lastTap.current];
    // A key, a screen reader and a script press a button without pointing at it.
    if (!event.detail || tap.control === last?.control) return false;
    // A thumb is already on its way to the next move, wherever that was.
    if (pointerType.current === 'touch' && tap.time - ending.current.time < SETTLING_MS)
      return true;
    const isSecond = event.detail > 1 || (!!last && followsClosely(tap, last));
    return isSecond && (!last || isReplaced(last));
  }

  function drop(event: MouseEvent): void {
    event.preventDefault();
    event.stopPropagation();
  }

  return {
    // A `mousedown` does not say what made it.
    onPointerDownCapture(event) {
      pointerType.current = (event.nativeEvent as PointerEvent).pointerType;
    },
    // This is where a field takes the focus and a list opens.
    onMouseDownCapture(event) {
      if (isStray(event)) drop(event);
    },
    onClickCapture(event) {
      if (isStray(event)) drop(event);
      else if (event.detail) lastTap.current = tapOf(event);
    },
  };
}
