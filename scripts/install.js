// Installs the dependencies unless they are up to date, so that one command serves a fresh clone.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  // Standard input and output are left for the command that comes next.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(1);
}
