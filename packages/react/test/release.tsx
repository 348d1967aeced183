import { createMatch } from '@games/core';
import { FloodIt, Hangman, RobotRace, SnowQuest } from '@games/react';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { vi } from 'vitest';
import { dealOf, digest, factsOf, GAMES } from '../../core/test/release.js';

const CARDS = {
  hangman: Hangman,
  'flood-it': FloodIt,
  'robot-race': RobotRace,
  'snow-quest': SnowQuest,
};
const COLORS = ['Red', 'Yellow', 'Blue', 'Green', 'Purple', 'Pink'];
const FACINGS = ['Diag', 'Up', 'Right'];

const findButton = (name) => screen.queryByRole('button', { name: new RegExp(`^${name}\\b`) });

/** Long enough for a rival to answer, and for the next press not to be a stray one. */
function pause() {
  for (let second = 0; second < 4; second++) act(() => void vi.advanceTimersByTime(1000));
}

function enter(field, value) {
  fireEvent.change(field, { target: { value } });
  fireEvent.keyDown(field, { key: 'Enter' });
}

// One plain way to play each game. What it does depends only on how many tries it has had.
const TRY = {
  hangman: (count) => fireEvent.click(findButton('eaoitnsrlcdupmbghfkvwyzxjq'[count])),
  'flood-it'(count) {
    const button = findButton(COLORS[count % COLORS.length]);
    if (button) fireEvent.click(button);
  },
  'robot-race': (count) =>
    fireEvent.click(findButton(FACINGS[count % 3]) ?? findButton('Skip to the end')),
  'snow-quest': () => enter(screen.getByRole('textbox'), 'wait. wait. wait. wait. wait'),
};

/** Shows a card, takes the steps as its player, and returns what its host was told. */
export function visit({ game, props, match }, steps) {
  const told = [];
  let firstView;
  const host = {
    match: match && createMatch(GAMES[game], match),
    onMove: ({ view }) => (firstView ??= digest(factsOf(game, view), 8)),
    onEnd({ view, match: { setup, history }, stats: { hints, undos, restarts } }) {
      const [deal, moves] = [dealOf(game, setup), history.length];
      told.push({ deal, firstView, moves, status: view.status, hints, undos, restarts });
      firstView = undefined;
    },
    ...(game === 'hangman' && {
      onListEnd: ({ results }) =>
        told.push(results.map(({ word, won, misses, hints }) => ({ word, won, misses, hints }))),
    }),
  };
  const actions = {
    // In a list, the button that the first release called "Play again" is "Next word".
    press: (name) =>
      fireEvent.click(findButton(name === 'Play again' ? '(Play again|Next word)' : name)),
    toggle: (name) => fireEvent.click(screen.getByRole('switch', { name })),
    say: (text) => enter(screen.getByRole('textbox'), text),
    fill: (name, text) => enter(screen.getByRole('textbox', { name: new RegExp(name) }), text),
    choose: (name, value) =>
      fireEvent.change(screen.getByRole('combobox', { name }), { target: { value } }),
    figure: (name) => told.push(screen.getByText(name, { selector: 'dt' }).nextSibling.textContent),
    checked: (name) => told.push(!!screen.queryByRole('switch', { name, checked: true })),
    read: (text) => told.push(screen.getByRole('log').textContent.includes(text)),
    result: () => told.push(!!screen.queryByRole('group', { name: 'Result' })),
    finish() {
      const before = told.length;
      for (let count = 0; told.length === before && count < 200; count++) {
        TRY[game](count);
        pause();
      }
    },
  };

  const Card = CARDS[game];
  const { unmount } = render(<Card {...props} {...host} />);
  for (const [action, ...details] of steps) {
    pause();
    actions[action](...details);
  }
  pause();
  unmount();
  return told;
}
