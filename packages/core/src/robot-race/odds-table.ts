import { advance, FACINGS, isOnGrid, STEPS } from './grid.js';
import type { RobotSquare } from './types.js';

/**
 * Our chance to be home first, for every two squares. If only one robot steers, it is "us".
 * Squares are numbered by `squareNumber`, and facings by their place in `FACINGS`.
 */
export interface OddsTable {
  /** We are about to roll along `ourFacing`. A rival that steers ignores `theirFacing`. */
  ourRoll(us: number, them: number, ourFacing: number, theirFacing: number): number;
  /** They are about to roll along `theirFacing`. */
  theirRoll(us: number, them: number, theirFacing: number): number;
}

/** Counts row by row from 0, so that every move leads to a higher number. */
export const squareNumber = ({ x, y }: RobotSquare, size: number): number => (y - 1) * size + x - 1;

const mean = (a: number, b: number, c: number): number => (a + b + c) / 3;

/** The square that each square, facing and roll aims at; its own, if that is off the grid. */
function listTargets(size: number): Uint8Array {
  const targets: number[] = [];
  for (let y = 1; y <= size; y++) {
    for (let x = 1; x <= size; x++) {
      for (const facing of FACINGS) {
        for (const steps of STEPS) {
          const target = advance({ x, y }, facing, steps);
          targets.push(squareNumber(isOnGrid(target, size) ? target : { x, y }, size));
        }
      }
    }
  }
  return Uint8Array.from(targets);
}

/**
 * Solves a race in which none, one or both of the robots steer. Saves replay the choices made from
 * this table, so it uses only arithmetic that every platform rounds alike.
 */
export function solveRace(size: number, steering: number): OddsTable {
  const squares = size * size;
  const goal = squares - 1;
  const targets = listTargets(size);
  // Our turn, averaged over the facings that the dice may have given. It stays 0 where they are home.
  const ourTurn = new Float64Array(squares * squares);
  // Their turn, for each facing that they may have. It is 1 where we are home.
  const theirTurn = new Float64Array(squares * squares * 3).fill(1, goal * squares * 3);
  const ourChoice = steering > 0 ? Math.max : mean;

  /** The mean of `chances[first + stride * square]` over the three squares where a roll may end. */
  function roll(
    from: number,
    facing: number,
    blocked: number,
    chances: Float64Array,
    first: number,
    stride: number,
  ): number {
    let sum = 0;
    for (let step = 0; step < 3; step++) {
      const target = targets[from * 9 + facing * 3 + step] as number;
      sum += chances[first + stride * (target === blocked ? from : target)] as number;
    }
    return sum / 3;
  }

  const ourRoll: OddsTable['ourRoll'] = (us, them, ourFacing, theirFacing) =>
    roll(us, ourFacing, them, theirTurn, them * 3 + theirFacing, squares * 3);

  const theirRoll: OddsTable['theirRoll'] = (us, them, theirFacing) =>
    roll(them, theirFacing, us, ourTurn, us * squares, 1);

  const steer = (us: number, them: number, theirFacing: number): number =>
    ourChoice(
      ourRoll(us, them, 0, theirFacing),
      ourRoll(us, them, 1, theirFacing),
      ourRoll(us, them, 2, theirFacing),
    );

  /** Works out one round from these squares anew, and says whether our chance rose. */
  function refine(us: number, them: number): boolean {
    const pair = us * squares + them;
    const up = theirRoll(us, them, 0);
    const right = theirRoll(us, them, 1);
    const diagonal = theirRoll(us, them, 2);
    const worst = steering > 1 ? Math.min(up, right, diagonal) : undefined;
    theirTurn[pair * 3] = worst ?? up;
    theirTurn[pair * 3 + 1] = worst ?? right;
    theirTurn[pair * 3 + 2] = worst ?? diagonal;
    const before = ourTurn[pair] as number;
    const chance = mean(steer(us, them, 0), steer(us, them, 1), steer(us, them, 2));
    ourTurn[pair] = chance;
    return chance > before;
  }

  // No robot goes back, so a position leads only to those solved before it, and to itself when both
  // robots stay. That loop makes the chance climb from 0, and it is followed to the last digit.
  for (let us = goal - 1; us >= 0; us--) {
    for (let them = goal - 1; them >= 0; them--) while (refine(us, them));
  }
  return { ourRoll, theirRoll };
}
