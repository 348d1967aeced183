// An ESLint rule against import cycles. The import plugins' own rules skip type imports.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const known = new Map();

/** The source files that this code imports by a relative path, and where in it each is named. */
function importsIn(code, file) {
  return ts.preProcessFile(code).importedFiles.flatMap(({ fileName, pos }) => {
    if (!/^\..*\.js$/.test(fileName)) return [];
    const stem = resolve(dirname(file), fileName.slice(0, -'.js'.length));
    const target = [`${stem}.ts`, `${stem}.tsx`].find(existsSync);
    return target ? [{ target, pos }] : [];
  });
}

function importsOf(file) {
  // An editor keeps this module loaded while files change.
  const key = `${statSync(file).mtimeMs} ${file}`;
  if (!known.has(key)) known.set(key, importsIn(readFileSync(file, 'utf8'), file));
  return known.get(key);
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === end) return chain;
    for (const { target } of importsOf(file)) {
      if (!chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
}

/** @type {import('eslint').Rule.RuleModule} */
export const noCycle = {
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      for (const { target, pos } of importsIn(sourceCode.text, filename)) {
        const chain = chainBetween(target, filename);
        if (!chain) continue;
        const names = chain.map((file) => relative(dirname(filename), file));
        const message = `This import leads back here: ${names.join(' → ')}.`;
        report({ loc: sourceCode.getLocFromIndex(pos), message });
      }
    },
  }),
};
