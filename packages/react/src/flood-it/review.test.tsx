import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, it, vi } from 'vitest';
import { createMatch, createFormatter } from '@games/core/engine';
import { createFloodItSession, floodIt, floodItLabels, solve } from '@games/core/flood-it';
import { FloodIt } from '@games/react/flood-it';
import { button, englishIn, pseudoLabels, roots } from '../../test/embedding.js';
import { findBest } from './replay.js';
import { describeReview } from './review-words.js';
import './review-body.js';

// Yellow, then blue, floods it. Blue first absorbs nothing.
const TINY = '2x2:0112';

const click = (name) => userEvent.click(button(name));
const status = () => screen.getByRole('status');
const review = () => screen.getByRole('group', { name: 'Review' });
const figure = (name) => screen.getByText(name, { selector: 'dt' }).nextSibling.textContent;
const shapeOf = (selector) => roots()[0].querySelector(selector)?.getAttribute('d');

async function press(keys) {
  if (!roots()[0].contains(document.activeElement)) act(() => roots()[0].focus());
  await userEvent.keyboard(keys);
}

async function openReview(keys, props = {}) {
  render(<FloodIt board={TINY} moveLimit={9} {...props} />);
  await press(keys);
  await click('Review');
  await screen.findByRole('table');
}

it('shades each cell of a won board by the move that took it', async () => {
  render(<FloodIt board={TINY} />);
  await press('23');
  const shades = [...roots()[0].querySelectorAll('.gm-picture path')].map((path) => [
    /(\d+)%/.exec(path.getAttribute('fill'))[1],
    path.getAttribute('d'),
  ]);
  expect(shades).toEqual([
    ['0', 'M0 0H1v1H0z'],
    ['50', 'M1 0H2v1H1zM0 1H1v1H0z'],
    ['100', 'M1 1H2v1H1z'],
  ]);
  expect(screen.getByRole('img')).toHaveAccessibleName(/shaded by the move/);
  await press('z');
  expect(shapeOf('.gm-picture path')).toBeUndefined();
});

describe('the review', () => {
  it.each([
    ['23', 9, 'A perfect game: no solution is shorter.'],
    ['323', 9, 'Move 1 cost par.'],
    ['3213', 9, 'Moves 1 and 3 cost par.'],
    ['31313123', 9, 'Moves 1, 2, 3 and 3 more cost par.'],
    ['321', 3, 'Move 3 lost the game'],
    ['2', 1, 'No play could win: this board takes 2 moves'],
  ])('of %s with a limit of %i leads with "%s"', async (keys, moveLimit, sentence) => {
    await openReview(keys, { moveLimit });
    expect(review()).toHaveTextContent(`Review${sentence}`);
  });

  it.each([
    ['over-par', [], [], 'No move is proved costly. The proof ran out'],
    ['lost', [], [1], 'Move 2 made the game longer. The proof ran out'],
    ['unwinnable', [], [0, 2], 'Moves 1 and 3 each made the game longer. The proof ran out'],
    ['lost', [2], [2], 'Move 3 lost the game'],
  ])('says only what is proved of an estimate that is %s', (verdict, decisive, blamed, words) => {
    const moves = [0, 1, 2].map((index) => ({ cost: 1, blamed: blamed.includes(index) }));
    const unproved = { verdict, decisive, shortest: 30, proved: false, moves };
    expect(describeReview(unproved, createFormatter(floodItLabels))).toContain(words);
  });

  it('has the header count the moves of the position on show', async () => {
    await openReview('3213');
    expect(figure('Moves')).toBe('0');
    await click('Move 3');
    expect(figure('Moves')).toBe('2');
    await click('Close');
    expect(figure('Moves')).toBe('4');
  });

  it('shows the position before a costly move with the better one, and has a table', async () => {
    await openReview('3213');
    expect(review()).toHaveTextContent('Move 1: Yellow was better than Blue.');
    expect(screen.getByRole('img')).toHaveAccessibleName(/You hold 1 of 4/);
    await click('Move 3');
    expect(review()).toHaveTextContent('Move 3: Blue was better than Red.');
    expect(screen.getByRole('img')).toHaveAccessibleName(/You hold 3 of 4/);
    expect(shapeOf('.gm-preview > path')).toBe('M1 1H2v1H1z');
    expect(screen.getAllByRole('row').map((row) => row.textContent)).toEqual([
      'MovePlayedBestShortest possible win',
      '1BlueYellow3',
      '2YellowYellow3',
      '3RedBlue4',
      '4BlueBlue4',
    ]);
    await click('Close');
    expect(screen.getByRole('img')).toHaveAccessibleName(/You hold 4 of 4/);
  });

  it('is not offered when the host turns it off', async () => {
    render(<FloodIt board={TINY} controls={{ review: false }} />);
    await press('23');
    expect(screen.queryByRole('button', { name: 'Review' })).toBeNull();
  });

  it('has no English left under a translation', async () => {
    const labels = pseudoLabels(floodItLabels);
    render(<FloodIt board={TINY} moveLimit={9} labels={{ ...labels, review: '①' }} />);
    await press('3213');
    await click('①');
    await screen.findByRole('table');
    expect(englishIn(roots()[0])).toEqual([]);
  });
});

describe('practice', () => {
  it('plays on from a costly move, and changes no result, figure or stored game', async () => {
    const onEvent = vi.fn();
    await openReview('3213', { onEvent, storageKey: 'game' });
    const stored = localStorage.getItem('game');
    await click('Move 3');
    onEvent.mockClear();
    await click('Try again from here');
    expect(status()).toHaveTextContent('Practice. 2 moves played. 7 moves left.');
    await press('1zh');
    expect(status()).toHaveTextContent('Practice. Hint: try Blue.');
    await click(/^Blue: absorbs/);
    expect(status()).toHaveTextContent('Practice. You win! Flooded in 3 moves.');
    expect(screen.queryByRole('button', { name: /Copy|New board/ })).toBeNull();

    await press('r');
    expect(figure('Moves')).toBe('2');
    await click('Back to review');
    expect(button('Move 3')).toBePressed();
    await click('Close');
    const result = screen.getByRole('group', { name: 'Result' });
    expect(result).toHaveTextContent('2 over par · 0 hints · 0 undos');
    expect([onEvent.mock.calls, localStorage.getItem('game')]).toEqual([[], stored]);
  });

  it('ends when the game that it came from changes', async () => {
    const session = createFloodItSession({ options: { board: TINY, moveLimit: 9 } });
    await session.start();
    await openReview('323', { session });
    await click('Try again from here');
    act(() => session.send({ type: 'undo' }));
    expect(within(status()).getByText(/^Move taken back/)).toBeVisible();
  });
});

describe('the best solution', () => {
  it('comes at once, and only gets shorter until it is proved', async () => {
    const match = createMatch(floodIt, { seed: 4, size: 12, moveLimit: 1 });
    match.play(match.hint());
    const reports = [];
    const search = findBest(match.save(), new AbortController().signal, (found) =>
      reports.push([found.moves.length, found.standing]),
    );
    expect(reports[0]).toEqual([match.view.par, 'proving']);
    await search;
    const lengths = reports.map(([length]) => length);
    expect(lengths).toEqual(lengths.toSorted((first, second) => second - first));
    const { moves } = solve(match.setup, { effort: 'optimal' });
    expect(reports.at(-1)).toEqual([moves.length, 'proved']);
  });
});
