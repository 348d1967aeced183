// Runs every check that needs no test runner, or only those named: npm run check -- types docs
import { spawnSync } from 'node:child_process';

const installIn = (folder) =>
  `npm ci --prefix ${folder} --include=dev --ignore-scripts --no-audit --no-fund`;

const CHECKS = {
  lint: ['npm run --silent lint'],
  format: ['prettier --check .'],
  types: ['tsc -p .', 'tsc -p apps/demo'],
  bench: [installIn('bench'), 'tsc -p bench --allowJs'],
  packages: [
    'publint --strict packages/core',
    'publint --strict packages/react',
    'publint --strict packages/elements',
    'publint --strict packages/server',
    'attw --pack packages/core',
    'attw --pack packages/server',
    'attw --pack packages/react --exclude-entrypoints styles.css',
    'tsc -p e2e/types',
    'tsc -p e2e/types --exactOptionalPropertyTypes',
  ],
  api: ['node scripts/packaging/api-report.js'],
  bundles: ['node scripts/packaging/check-bundles.js'],
  sizes: ['node scripts/packaging/check-sizes.js'],
  docs: ['node scripts/check-docs.js'],
  unused: ['knip'],
  cycles: ['knip --cycles'],
};

function passes(name) {
  console.log(`\nChecking ${name}`);
  const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
  return CHECKS[name].every(succeeds);
}

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown) {
  console.error(`There is no check "${unknown}". Choose from: ${Object.keys(CHECKS).join(', ')}.`);
  process.exit(1);
}

const failed = (chosen.length ? chosen : Object.keys(CHECKS)).filter((name) => !passes(name));
console.log(failed.length ? `\nFailed: ${failed.join(', ')}.` : '\nEvery check passed.');
process.exitCode = failed.length ? 1 : 0;
