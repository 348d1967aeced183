import { readFileSync } from 'node:fs';

/** The folders under `packages/`, each published as `@games/<folder>`. */
export const PACKAGES = ['core', 'react'];

/**
 * A package's JavaScript entry points, as in `core` and `core/hangman`.
 * @param {string} name
 * @returns {string[]}
 */
export function entriesOf(name) {
  const manifest = readFileSync(new URL(`../packages/${name}/package.json`, import.meta.url));
  return Object.entries(JSON.parse(manifest.toString()).exports)
    .filter(([, target]) => target.import)
    .map(([subpath]) => name + subpath.slice(1));
}

/** Each game's subpath, as in `flood-it`. */
export const GAMES = entriesOf('react').flatMap((entry) => entry.split('/').slice(1));

/**
 * The name of a game's component, as in `FloodIt`.
 * @param {string} game
 */
export const componentOf = (game) =>
  game.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

/**
 * The name of a game's rules, as in `floodIt`.
 * @param {string} game
 */
export const rulesOf = (game) => game[0] + componentOf(game).slice(1);
