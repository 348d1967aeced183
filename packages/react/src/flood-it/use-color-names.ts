import { useState } from 'react';
import { useBeforePaint } from '../kit/use-before-paint.js';
import type { FloodItRoot } from './context.js';
import { COLOR_KEYS } from './words.js';

/** Names a colour. One that the host has repainted but not named goes by the number of its key. */
export function useColorNames({ rootRef, props, t }: FloodItRoot): FloodItRoot['colorName'] {
  const [repaintedKeys, setRepaintedKeys] = useState('');

  // After every render, since a class on any ancestor may have changed the colours.
  useBeforePaint(() => {
    // Read at once, a style would make the browser lay the page out in the middle of React's task.
    const frame = requestAnimationFrame(() => {
      const element = rootRef.current?.querySelector('.gm-board') ?? rootRef.current;
      if (!element) return;
      const style = getComputedStyle(element);
      const keys = COLOR_KEYS.filter((_, color) =>
        style.getPropertyValue(`--games-color-${color}`),
      ).join('');
      if (keys !== repaintedKeys) setRepaintedKeys(keys);
    });
    return () => cancelAnimationFrame(frame);
  });

  return (color = 0) => {
    const number = COLOR_KEYS[color] as string;
    const label = `color${color}` as 'color0';
    // A whole translation has every label, and its names are those of the usual colours.
    const isNamed = props.labels?.[label] && !props.labels.numberedColor;
    return repaintedKeys.includes(number) && !isNamed ? t('numberedColor', { number }) : t(label);
  };
}
