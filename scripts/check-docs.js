// Type-checks each ts and tsx block of the docs, as its own module, against the built packages.
// A block that begins with a file's name, as in `// tic-tac-toe.ts`, can be imported by the other
// blocks of its page.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { PACKAGES } from './packaging/packages.js';

const FOLDERS = ['.', 'docs', 'stories', ...PACKAGES.map((name) => `packages/${name}`)];
const BLOCK = /^[ \t]*(`{3,}|~{3,})[ \t]*(\w*).*\n([^]*?)^[ \t]*\1[ \t]*\r?$/gm;
const FILE_NAME = /^\s*\/\/ (\S+\.tsx?)(?![\w.])/;
const EXTENSIONS = { ts: 'ts', typescript: 'ts', tsx: 'tsx' };

const root = process.cwd().replaceAll('\\', '/');

/** Each block of a page as a file that is not on disk, in a folder of that page's own. */
function samplesOf(page) {
  const text = readFileSync(page, 'utf8');
  const samples = new Map();
  for (const { 2: language, 3: code, index } of text.matchAll(BLOCK)) {
    if (!Object.hasOwn(EXTENSIONS, language)) continue;
    const fence = text.slice(0, index).split('\n').length;
    const name = FILE_NAME.exec(code)?.[1] ?? `line-${fence}.${EXTENSIONS[language]}`;
    const file = posix.join(root, '.samples', page, name);
    // A second version of a named file is checked too, beside the first.
    const free = samples.has(file) ? file.replace(/\.tsx?$/, `-${fence}$&`) : file;
    samples.set(free, { page, fence, code });
  }
  return [...samples];
}

function compile(samples) {
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      ...JSON.parse(readFileSync('tsconfig.base.json', 'utf8')).compilerOptions,
      lib: ['ES2023', 'DOM', 'DOM.Iterable'],
      module: 'Preserve',
      moduleDetection: 'force',
      types: ['node', 'vite/client'],
      noEmit: true,
    },
    root,
  );
  const disk = ts.createCompilerHost(options);
  const host = Object.assign(ts.createCompilerHost(options), {
    fileExists: (file) => samples.has(file) || disk.fileExists(file),
    readFile: (file) => samples.get(file)?.code ?? disk.readFile(file),
    directoryExists: (path) => path.startsWith(`${root}/.samples`) || disk.directoryExists(path),
  });
  return ts.getPreEmitDiagnostics(ts.createProgram([...samples.keys()], options, host));
}

const pages = FOLDERS.flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /\.mdx?$/.test(name))
    .map((name) => posix.join(folder, name)),
);
const samples = new Map(pages.flatMap(samplesOf));
const errors = compile(samples);

for (const { file, start, code, messageText } of errors) {
  const { page = file?.fileName, fence = 0 } = samples.get(file?.fileName) ?? {};
  const place = file
    ? `${page}:${fence + file.getLineAndCharacterOfPosition(start).line + 1}: `
    : '';
  console.error(`${place}TS${code}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
}
console.log(`Checked ${samples.size} samples in ${pages.length} pages. Errors: ${errors.length}.`);
if (errors.length || !samples.size) process.exitCode = 1;
