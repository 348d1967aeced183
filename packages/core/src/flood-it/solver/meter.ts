/** Work that pauses now and then, so that its caller can let other things run. */
export type Sliced<Result> = Generator<void, Result, void>;

/** Cuts a search into slices by the work done, since a clock would differ between machines. */
export interface Meter {
  /** The share of the whole search that is done. */
  share: number;
  /** The work done since the last pause. */
  spent: number;
  /** Counts work, in about the time that it takes to look at a region. True when a pause is due. */
  spend(work: number): boolean;
}

// About a millisecond, which leaves room for slow devices and for code not yet optimised.
const SLICE = 150_000;

export function createMeter(): Meter {
  return {
    share: 0,
    spent: 0,
    spend(work) {
      this.spent += work;
      const isDue = this.spent > SLICE;
      if (isDue) this.spent = 0;
      return isDue;
    },
  };
}

/** Does the work without a pause. */
export function runAtOnce<Result>(slices: Sliced<Result>): Result {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}
