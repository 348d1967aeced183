// Builds the terminal app if need be, without a word unless that fails, and runs it.
import { spawnSync } from 'node:child_process';
import './install.js';

const args = ['scripts/turbo.js', 'run', 'build', '--filter=@games/terminal'];
const build = spawnSync(process.execPath, args, { encoding: 'utf8' });
if (build.status !== 0) {
  console.error(build.stdout, build.stderr);
  process.exit(1);
}
await import(new URL('../apps/terminal/dist/main.js', import.meta.url).href);
