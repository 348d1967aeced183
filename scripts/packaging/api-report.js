// Checks that the committed API reports match the built packages, or with --write rewrites them.
// Either way, every export must have a doc comment.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import ts from 'typescript';
import { entriesOf, CARDS, LANGUAGES, PACKAGES } from './packages.js';

const TRANSLATIONS = LANGUAGES.map((code) => `core/languages/${code}`);

/** Each entry point with a report, and the subpaths that offer only a part of it. */
const REPORTS = new Map(
  PACKAGES.flatMap((name) => {
    const [, ...subpaths] = entriesOf(name);
    const isPart = (entry) => ['engine', ...CARDS].includes(entry.slice(name.length + 1));
    const others = subpaths.filter((entry) => !isPart(entry) && !TRANSLATIONS.includes(entry));
    return [[name, subpaths.filter(isPart)], ...others.map((entry) => [entry, []])];
  }),
);
// Every language has the same exports, so one report stands for them all.
REPORTS.set(TRANSLATIONS[0], TRANSLATIONS.slice(1));

const isWriting = process.argv.includes('--write');
const problems = [];

function typesOf(entry) {
  const [name, ...subpath] = entry.split('/');
  return resolve('packages', name, 'dist/esm', ...subpath, 'index.d.ts');
}

function extractReport(entry, folder) {
  const projectFolder = resolve('packages', entry.split('/')[0]);
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: typesOf(entry),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          extends: './tsconfig.build.json',
          files: [typesOf(entry)],
          include: [],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: 'report',
        reportFolder: folder,
        reportTempFolder: folder,
        // A type that an export mentions is part of the promise, even when it has no public name.
        includeForgottenExports: true,
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, { localBuild: true });
  if (!succeeded) problems.push(`API Extractor could not read @games/${entry}.`);
  return readFileSync(join(folder, 'report.api.md'), 'utf8');
}

function checkReport(entry, report) {
  const [name, ...subpath] = entry.split('/');
  const folder = `packages/${name}/api`;
  const file = `${folder}/${subpath.join('-') || name}.api.md`;
  if (isWriting) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, report);
  } else if (!existsSync(file) || readFileSync(file, 'utf8').replaceAll('\r', '') !== report) {
    problems.push(`${file} is out of date. Run \`npm run api\` and review the change.`);
  }
}

function checkExports() {
  const files = PACKAGES.flatMap(entriesOf).map(typesOf);
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const exportsOf = (entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(entry))));
  const isDocumented = (symbol) => {
    const original =
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return original.getDocumentationComment(checker).length > 0;
  };

  for (const [entry, subpaths] of REPORTS) {
    const reported = exportsOf(entry);
    for (const { name } of reported.filter((symbol) => !isDocumented(symbol))) {
      problems.push(`${name}, from @games/${entry}, has no doc comment.`);
    }
    // This is what lets one report stand for the subpaths too.
    for (const subpath of subpaths) {
      for (const { name } of exportsOf(subpath)) {
        if (reported.some((symbol) => symbol.name === name)) continue;
        problems.push(`${name} is exported by @games/${subpath} but not by @games/${entry}.`);
      }
    }
  }
}

const folder = mkdtempSync(join(tmpdir(), 'games-api-'));
try {
  for (const entry of REPORTS.keys()) checkReport(entry, extractReport(entry, folder));
} finally {
  rmSync(folder, { recursive: true });
}
checkExports();

if (problems.length) {
  console.error(problems.join('\n'));
  process.exit(1);
}
console.log('The API reports are up to date, and every export has a doc comment.');
