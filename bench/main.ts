// Runs the benchmarks against the built packages, each in a fresh process.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const NAMES = [
  'flood-it',
  'robot-race',
  'snow-quest',
  'engine',
  'session',
  'rooms',
  'contests',
  'word-list',
  'browser',
  'article',
];
const PEERS = ['boardgame.io', 'react-chessboard'];
const USAGE = `Usage:
  npm run bench                      all of: ${NAMES.join(', ')}
  npm run bench -- NAME              one of them
  npm run bench -- [flood-it] FILE   Flood-It's solver, on the boards in a file
  npm run bench -- snow-quest FILE [TOTAL]
                                     SnowQuest's parser, on the counted first words in a file`;

const bench = fileURLToPath(new URL('.', import.meta.url));
const root = join(bench, '..');

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function npm(command: string, cwd: string): void {
  // A shell finds npm on Windows too.
  const { status } = spawnSync(`npm ${command}`, { cwd, shell: true, stdio: 'inherit' });
  if (status !== 0) fail(`npm ${command} failed.`);
}

/** The benchmarks that the arguments ask for, and the files to give them. */
function choose(args: string[]): { names: string[]; files: string[] } {
  const [first] = args;
  if (first === undefined) return { names: NAMES, files: [] };
  const name = NAMES.includes(first) ? first : 'flood-it';
  const files = args.slice(name === first ? 1 : 0).map((arg, index) => {
    if (name === 'snow-quest' && index === 1) return arg;
    // npm runs a script at the root, but the user's path starts where they stand.
    const file = resolve(process.env.INIT_CWD ?? '.', arg);
    return existsSync(file) ? file : fail(`There is no benchmark or file "${arg}".\n\n${USAGE}`);
  });
  if (files.length && name !== 'flood-it' && name !== 'snow-quest') {
    fail(`${name} takes no file.\n\n${USAGE}`);
  }
  return { names: [name], files };
}

function run(name: string, files: string[]): boolean {
  console.log(`\n== ${name} ==`);
  const args = ['--import', 'tsx', join(bench, `${name}.ts`), ...files];
  // The root's tsconfig would send @games/* to the source.
  const env = { ...process.env, TSX_TSCONFIG_PATH: join(bench, 'tsconfig.json') };
  return spawnSync(process.execPath, args, { cwd: root, env, stdio: 'inherit' }).status === 0;
}

function main(args: string[]): void {
  const { names, files } = choose(args);
  npm('run build --silent --workspace @games/core', root);
  if (names.includes('rooms') || names.includes('contests')) {
    npm('run build --silent --workspace @games/server', root);
  }
  if (names.includes('browser') || names.includes('article'))
    npm('run build --silent --workspace @games/react', root);
  const hasPeer = names.some((name) => ['engine', 'rooms', 'article'].includes(name));
  if (hasPeer && !PEERS.every((peer) => existsSync(join(bench, 'node_modules', peer)))) {
    npm('ci --include=dev --ignore-scripts --no-audit --no-fund', bench);
  }
  const failed = names.filter((name) => !run(name, files));
  if (failed.length) fail(`\nFailed: ${failed.join(', ')}.`);
}

if (process.argv.includes('--help')) console.log(USAGE);
else main(process.argv.slice(2));
