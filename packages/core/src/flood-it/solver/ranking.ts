import type { Step } from './layer.js';

/** The steps out of a layer, sorted by the moves that must follow them, and then by promise. */
export interface Ranking {
  /** `promise` is from 0 to below 1. */
  add(step: Step, needs: number, promise: number): void;
  /** The grades in use, the best first. */
  grades(): Int32Array;
  stepsOf(grade: number): Step[];
  needsOf(grade: number): number;
}

/** Steps of about equal promise share a grade, so that only the grades need sorting. */
export function createRanking(width: number): Ranking {
  // A wide sweep has fewer grades, so that its sort stays brief, but enough that a position
  // comes before those that it is better than.
  const gradesPerMove = Math.max(Math.ceil(2 ** 24 / width), 2 ** 13);
  const graded = new Map<number, Step[]>();
  return {
    add(step, needs, promise) {
      const grade = needs * gradesPerMove - Math.floor(promise * gradesPerMove);
      const steps = graded.get(grade);
      if (steps) steps.push(step);
      else graded.set(grade, [step]);
    },
    grades: () => new Int32Array([...graded.keys()]).sort(),
    stepsOf: (grade) => graded.get(grade) as Step[],
    needsOf: (grade) => Math.ceil(grade / gradesPerMove),
  };
}
