import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { readdirSync } from 'node:fs';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const HOST_GLOBALS = ['window', 'document', 'process', 'fetch'];
const tests = ['**/*.{test,spec}.*', '**/test/**', 'e2e/**'];
const foldersOf = (name) =>
  readdirSync(new URL(`packages/${name}/src`, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);

const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const noReact = {
  regex: '^(react|react-dom|@games/react)($|/)',
  message: 'This code is headless.',
};
const publicOnly = {
  regex: '(^|/)(packages|apps)/|^@games/[^/]+/(src|dist)|/(core|react)/src',
  message: 'Use the public exports of a package.',
};

/** What a folder of the core may import besides itself. Any other folder is a game. */
const CORE_LAYERS = {
  engine: [],
  session: ['engine'],
  'snow-quest': ['engine', 'session', 'adventure'],
  remote: ['engine', 'session'],
  // Word lists are Hangman's, and must agree with it on what a word is.
  'word-list': ['engine', 'hangman'],
  languages: foldersOf('core'),
};

/** A folder may import the shared folders of its package, or those that `layers` gives it. */
function isolate(name, shared, layers, ...more) {
  const folders = foldersOf(name);
  return folders.map((folder) => {
    const allowed = [folder, ...(layers[folder] ?? shared)];
    const others = folders.filter((other) => !allowed.includes(other));
    const siblings = {
      regex: `^((\\.\\./)+|@games/(core|react)/)(${others.join('|') || '$'})($|/)`,
      message: `${folder}/ may import only from ${allowed.join('/, ')}/.`,
    };
    const everything = { regex: '^@games/(core|react)$', message: 'This brings in every game.' };
    return {
      ...forbid([`packages/${name}/src/${folder}/**`], siblings, everything, publicOnly, ...more),
      ignores: tests,
    };
  });
}

/** Each folder of the adventure engine may import only those before it. */
const ADVENTURE = ['story', 'rules', 'prose', 'actions', 'guide', 'verbs', 'interpreter', 'check'];
const adventureLayers = ADVENTURE.slice(0, -1).map((folder, index) => {
  const later = ADVENTURE.slice(index + 1).join('|');
  const pattern = { regex: `^(\\.\\./)+(${later})/`, message: `That is built on ${folder}/.` };
  return {
    files: [`packages/core/src/adventure/${folder}/**`],
    ignores: tests,
    // A rule of another name, so as to add to the core's own restrictions and not replace them.
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
});

export default defineConfig(
  globalIgnores(['**/{dist,out,.next,.turbo,storybook-static,test-results}/', '**/next-env.d.ts']),
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['packages/react/**/*.{ts,tsx}', '**/*.{jsx,tsx}'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.strict],
    rules: {
      // The games' own `autoFocus` prop is the host's choice.
      'jsx-a11y/no-autofocus': ['error', { ignoreNonDOM: true }],
      // A region that scrolls must be reachable by keyboard.
      'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['log', 'group', 'region'] }],
    },
  },
  isolate('core', ['engine', 'session'], CORE_LAYERS, noReact, {
    regex: '^node:',
    message: 'The core does no I/O.',
  }),
  {
    ...forbid(['packages/core/src/adventure/parser/**'], {
      regex: '^(?!\\./[\\w/-]+\\.js$|\\.\\./types\\.js$)',
      message: 'The parser knows no story: it is handed a vocabulary.',
    }),
    ignores: tests,
  },
  adventureLayers,
  isolate('react', ['kit'], { 'snow-quest': ['kit', 'adventure'], lazy: foldersOf('react') }),
  forbid(['apps/demo/**', 'stories/**', 'packages/elements/src/**'], publicOnly),
  { ...forbid(['apps/terminal/**', 'packages/server/**'], publicOnly, noReact), ignores: tests },
  {
    files: ['packages/core/src/**'],
    ignores: tests,
    rules: { 'no-restricted-globals': ['error', 'Date', ...HOST_GLOBALS] },
  },
  {
    // A session dates its results, and a hosted room its record. The rules never read the time.
    files: ['packages/core/src/{session,remote}/**'],
    ignores: tests,
    rules: { 'no-restricted-globals': ['error', ...HOST_GLOBALS] },
  },
  {
    files: ['packages/react/src/**/*.tsx'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'JSXAttribute[name.name="style"]',
          message: 'A style attribute breaks under a strict Content-Security-Policy.',
        },
        {
          selector: 'JSXOpeningElement[name.name="form"]',
          message: "A game may sit inside the host's form.",
        },
      ],
    },
  },
);
