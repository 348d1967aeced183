import { useRef, type RefObject } from 'react';
import { useBeforePaint } from '../kit/use-before-paint.js';

const STEP = 0.92;
const LEAST = 0.2;

/**
 * Shrinks the tiles until the scene holds them all. The stylesheet sizes them for a word, but it
 * cannot know on how many lines a phrase will fall. `shown` is whatever changes their widths.
 */
export function useTilesInSight(shown: string): RefObject<HTMLDivElement | null> {
  const sceneRef = useRef<HTMLDivElement>(null);

  useBeforePaint(() => {
    const scene = sceneRef.current;
    // A test's DOM has no layout to observe.
    if (!scene || typeof ResizeObserver === 'undefined') return;
    const observer = new ResizeObserver(() => {
      scene.style.removeProperty('--gm-shrink');
      const isCut = (): boolean => scene.scrollHeight > scene.clientHeight + 1;
      for (let shrink = STEP; shrink > LEAST && isCut(); shrink *= STEP) {
        scene.style.setProperty('--gm-shrink', String(shrink));
      }
    });
    observer.observe(scene);
    return () => observer.disconnect();
  }, [shown]);

  return sceneRef;
}
