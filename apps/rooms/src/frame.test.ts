import { expect, it } from 'vitest';
import { Sender } from 'ws';
import { frame } from './frame.js';

it.each([0, 1, 62, 63, 125, 126, 65_535, 65_536, 300_000])(
  'frames %i letters as ws does',
  (count) => {
    for (const letter of ['a', 'é', '😀', '\ud800']) {
      const text = letter.repeat(count);
      const parts = Sender.frame(Buffer.from(text), { fin: true, opcode: 1 });
      expect(frame(text).equals(Buffer.concat(parts))).toBe(true);
    }
  },
);
