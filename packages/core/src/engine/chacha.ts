const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
const ROUNDS = 20;

/** A block of ChaCha20 (RFC 8439), for a key of four words that is used twice over. */
export function chachaBlock(key: readonly number[], input: number): number[] {
  const start = [...CONSTANTS, ...key, ...key, input, 0, 0, 0];
  const words = Uint32Array.from(start);
  const word = (index: number): number => words[index] as number;

  function mix(sum: number, added: number, turned: number, bits: number): void {
    words[sum] = word(sum) + word(added);
    const mixed = word(turned) ^ word(sum);
    words[turned] = (mixed << bits) | (mixed >>> (32 - bits));
  }

  for (let round = 0; round < ROUNDS; round++) {
    for (let a = 0; a < 4; a++) {
      // Even rounds mix the columns of the 4×4 block, and odd rounds its diagonals.
      const inRow = (row: number): number => row * 4 + ((a + row * (round % 2)) % 4);
      const [b, c, d] = [inRow(1), inRow(2), inRow(3)];
      mix(a, b, d, 16);
      mix(c, d, b, 12);
      mix(a, b, d, 8);
      mix(c, d, b, 7);
    }
  }
  return start.map((value, index) => (value + word(index)) >>> 0);
}
