// What is published, as read from the manifests. To add an entry point, add it to `exports`.
import { readFileSync } from 'node:fs';

/** The folders under `packages/` that hold modules, each published as `@games/<folder>`. */
export const PACKAGES = ['core', 'react', 'server'];

/**
 * The `package.json` of a folder under `packages/`.
 * @param {string} name
 */
export const manifestOf = (name) =>
  JSON.parse(readFileSync(new URL(`../../packages/${name}/package.json`, import.meta.url), 'utf8'));

/**
 * A package's JavaScript entry points, as in `core` and `core/hangman`.
 * @param {string} name
 * @returns {string[]}
 */
export function entriesOf(name) {
  return Object.entries(manifestOf(name).exports)
    .filter(([, target]) => target.import)
    .map(([subpath]) => name + subpath.slice(1));
}

const subpathsOf = (name) => entriesOf(name).map((entry) => entry.slice(name.length + 1));

/** Each card's subpath, as in `flood-it`. A card is what both packages have. */
export const CARDS = subpathsOf('react').filter((it) => it && subpathsOf('core').includes(it));

/** The cards that play with no props. An adventure needs a story. */
export const GAMES = CARDS.filter((card) => card !== 'adventure');

/** Each translation's code, as in `es`. */
export const LANGUAGES = subpathsOf('core').flatMap((it) => /^languages\/(.+)/.exec(it)?.[1] ?? []);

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
