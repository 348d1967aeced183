import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHECKOUT, outside, run } from './outside.js';

/** Commits the working tree to a repository of its own, so that uncommitted work is tested too. */
async function commitWorkingTree(repository: string) {
  const files = (await run('git ls-files -z --cached --others --exclude-standard', CHECKOUT)).split(
    '\0',
  );
  for (const file of files.filter((name) => name && existsSync(join(CHECKOUT, name)))) {
    cpSync(join(CHECKOUT, file), join(repository, file));
  }
  const git = 'git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await run(
    `git init && git add --all && ${git} commit --quiet --no-verify -m snapshot`,
    repository,
  );
}

/** Writes the whole files that the guide to adding a game shows, as its reader would. */
function followGuide(folder: string, names: RegExp) {
  const guide = readFileSync(join(CHECKOUT, 'docs/adding-a-game.md'), 'utf8');
  for (const [, code, file] of guide.matchAll(/^```[jt]sx?\n(\/\/ (\S+\.[jt]sx?)\n[^]*?)^```/gm)) {
    if (names.test(file)) writeFileSync(join(folder, file), code);
  }
}

/** Fills a temporary folder with the hosts, the tarballs, the package managers and a repository.
 * Returns its clean-up. */
export default async function pack() {
  process.env.GAMES_OUTSIDE = mkdtempSync(join(tmpdir(), 'games-install-'));
  const cleanUp = () => rmSync(outside(), { recursive: true, force: true });
  try {
    cpSync(new URL('hosts', import.meta.url), outside(), { recursive: true });
    followGuide(outside('vite/nim'), /^nim(-game)?\./);
    followGuide(outside('tag'), /^(nim(-game|-spanish|-tag)?|vite)\./);
    mkdirSync(outside('tarballs'));
    const packages = '-w @games/core -w @games/react -w @games/elements -w @games/server';
    await run(`npm pack ${packages} --pack-destination "${outside('tarballs')}"`, CHECKOUT);
    await run('npm install --no-audit --no-fund', outside('managers'));
    await commitWorkingTree(outside('repository'));
  } catch (error) {
    cleanUp();
    throw error;
  }
  return cleanUp;
}
