import { median } from './median.js';

/** An `onProgress` that adds to `slices` the milliseconds of each slice of work. */
export function timeSlices(slices: number[]): () => void {
  let last = performance.now();
  return () => {
    slices.push(performance.now() - last);
    last = performance.now();
  };
}

export function describeSlices(slices: number[]): string {
  const longest = slices.reduce((most, slice) => Math.max(most, slice));
  return `slices of ${median(slices).toFixed(1)} ms, the longest ${longest.toFixed(1)} ms`;
}
