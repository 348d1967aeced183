import { useRef, type MouseEvent } from 'react';
import { useBeforePaint } from '../use-before-paint.js';

const SETTLING_MS = 800;
const FINGER_PX = 28;

/**
 * A handler that drops a tap which was meant for what was on screen a moment ago. The result and
 * the pad take each other's place, so a second tap would wipe an ending, or make a move.
 */
export function useStrayTaps(isEnded: boolean): (event: MouseEvent) => void {
  const shown = useRef({ isEnded, since: -Infinity });
  const lastTap = useRef<{ x: number; y: number; control: Element | null }>(undefined);

  useBeforePaint(() => {
    if (shown.current.isEnded !== isEnded) shown.current = { isEnded, since: performance.now() };
  }, [isEnded]);

  return (event) => {
    const { clientX: x, clientY: y } = event;
    // A key, a screen reader and a script press a button without pointing at it.
    if (!event.detail || (!x && !y)) return;

    const target = event.target as Element;
    const control = target.closest('.gm-part');
    const before = lastTap.current;
    const isSettling = performance.now() - shown.current.since < SETTLING_MS;
    const isSameSpot = before && Math.hypot(x - before.x, y - before.y) < FINGER_PX;
    const isOnNewControl = isSameSpot && control && control !== before.control;
    // A thumb is already on its way to the next key, wherever that was.
    const isThumbOnResult =
      (event.nativeEvent as PointerEvent).pointerType === 'touch' &&
      target.closest('.gm-part[data-part=result]');

    if (isSettling && (isOnNewControl || isThumbOnResult)) event.stopPropagation();
    else lastTap.current = { x, y, control };
  };
}
