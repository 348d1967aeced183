/* eslint-disable @typescript-eslint/no-require-imports -- Jest's defaults take only CommonJS. */
const { expect, test } = require('@jest/globals');
const { createElement } = require('react');
const { renderToString } = require('react-dom/server');

const entries = ['@games/core', '@games/react'].flatMap((name) =>
  Object.entries(require(`${name}/package.json`).exports)
    .filter(([, target]) => target.require)
    .map(([subpath]) => name + subpath.slice(1)),
);

test.each(entries)('%s loads', (entry) => {
  expect(Object.keys(require(entry))).not.toEqual([]);
});

test.each(['Hangman', 'FloodIt', 'RobotRace', 'SnowQuest'])('%s renders', (name) => {
  const game = createElement(require('@games/react')[name], { seed: 1 });
  expect(renderToString(game)).toContain('data-state="playing"');
});
