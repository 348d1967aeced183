import fc from 'fast-check';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { writeCode } from './write-code.js';

/** Compiles and runs the code, and returns the props that it gives the game. */
function propsFrom(code) {
  const compilerOptions = { module: ts.ModuleKind.CommonJS, jsx: ts.JsxEmit.ReactJSX };
  const { outputText } = ts.transpileModule(code, { compilerOptions, fileName: 'game.tsx' });
  const exports = {};
  new Function('exports', 'require', outputText)(exports, () => ({ jsx: (_, props) => props }));
  return exports.Game();
}

it('writes code that gives exactly the props, whatever their text', () => {
  const unit = fc.constantFrom(...'a é\'"\\`{}<>\n\t\u2028😀', '&amp;', '${', '*/');
  const text = fc.string({ unit, maxLength: 30 });
  const props = fc.record({
    seed: text,
    maxMisses: fc.nat(26),
    marks: fc.boolean(),
    moveLimit: fc.constant(null),
    words: fc.array(fc.oneof(text, fc.record({ word: text, clue: text })), { maxLength: 4 }),
    style: fc.record({ '--games-accent': text }),
  });
  fc.assert(
    fc.property(props, (given) => {
      expect(propsFrom(writeCode('hangman', given))).toEqual(given);
    }),
    { seed: 1 },
  );
});
