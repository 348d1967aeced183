import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { createMatch } from '@games/core/engine';
import { floodIt, floodItLabels, formatBoard } from '@games/core/flood-it';
import { FloodIt } from '@games/react/flood-it';
import {
  button,
  describeEmbedding,
  englishIn,
  finish,
  pseudoLabels,
  roots,
} from '../../test/embedding.js';

const TINY = '2x2:0112,2';
const SMALL = '5x5:2202330333030223313220203,7';
const TEN = '5x2:0123456789,9';

const board = () => roots()[0].querySelector<SVGElement>('[data-phase]');
const status = () => screen.getByRole('status');
const result = () => screen.getByRole('group', { name: 'Result' });
const figure = (name) => screen.getByText(name, { selector: 'dt' }).nextSibling.textContent;
const cellOf = (color) => board().querySelector(`[data-paint="${color}"]`);
const click = (name) => userEvent.click(button(name));
const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

async function press(keys) {
  if (!roots()[0].contains(document.activeElement)) act(() => roots()[0].focus());
  await userEvent.keyboard(keys);
}

/** The cells that a path of rectangles covers. */
function covered(path) {
  const width = Number(board().getAttribute('viewBox').split(' ')[2]);
  return [...(path?.getAttribute('d') ?? '').matchAll(/M(\d+) (\d+)H(\d+)/g)].flatMap(
    ([, from, y, to]) => Array.from({ length: to - from }, (_, x) => y * width + +from + x),
  );
}

/** The colour that is on top in each cell. */
function painted() {
  const cells = [];
  for (const path of board().querySelectorAll<SVGElement>('.gm-cells')) {
    for (const cell of covered(path)) cells[cell] = path.dataset.paint;
  }
  return cells.join('');
}

const previewed = () => covered(board().querySelector('.gm-preview > path'));

function withMotion() {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.useFakeTimers();
}

async function paste(text) {
  const user = userEvent.setup();
  await user.click(button('Settings'));
  await user.click(screen.getByRole('textbox', { name: /paste/ }));
  await user.paste(text);
  await user.keyboard('{Enter}');
}

describeEmbedding({
  Game: FloodIt,
  game: floodIt,
  options: { size: 8 },
  moveButton: (root, skip = 0) => within(root).getAllByRole('button', { name: /absorbs/ })[skip],
  badProps: [
    [{ size: 0 }, /size.*0/],
    [{ colors: 11 }, /colors.*11/],
    [{ difficulty: 'cruel' }, /difficulty.*"cruel"/],
    [{ board: '2x2:1111,3' }, /already one colour/],
    [{ marks: 'yes' }, /marks.*"yes"/],
  ],
});

describe('a game', () => {
  it('is won on the last allowed move', async () => {
    render(<FloodIt board={TINY} />);
    expect(['Moves', 'Limit', 'Par'].map(figure)).toEqual(['0', '2', '2']);
    await userEvent.click(cellOf(1));
    expect(status()).toHaveTextContent('Yellow. Absorbed 2 cells. 1 move left.');
    await click('Blue: absorbs 1 cell');
    expect(status()).toHaveTextContent('You win! Flooded in 2 moves. Par is 2.');
    expect(result()).toHaveTextContent('Flooded!On par · 0 hints · 0 undos');
    expect(painted()).toBe('2222');
  });

  it('is lost at once, and takes no further move', async () => {
    render(<FloodIt board={TINY} />);
    await press('323');
    await userEvent.click(cellOf(2));
    expect(roots()[0]).toHaveAttribute('data-state', 'lost');
    expect(result()).toHaveTextContent('Out of moves75% flooded');
    expect([painted(), figure('Moves')]).toEqual(['1112', '2']);
  });

  it('takes the held colour, and a key with no colour, as no move', async () => {
    render(<FloodIt board={TINY} />);
    await click('Red: held');
    expect(status()).toHaveTextContent('You already hold that colour.');
    await press('490');
    expect(figure('Moves')).toBe('0');
  });

  it('undoes, redoes and restarts', async () => {
    render(<FloodIt board={TINY} />);
    await press('3');
    for (const [tool, cells, moves] of [
      ['Undo', '0112', '0'],
      ['Redo', '2112', '1'],
      ['Restart', '0112', '0'],
    ]) {
      await click(tool);
      expect([painted(), figure('Moves'), figure('Limit')]).toEqual([cells, moves, '2']);
    }
  });

  it('counts aids, and compares the player with par', async () => {
    render(<FloodIt board={TINY} moveLimit={null} />);
    expect(figure('Limit')).toBe('None');
    await press('3zyhh23');
    expect(result()).toHaveTextContent('1 over par · 1 hint · 1 undo');
  });

  it('points at a hinted colour without playing it', async () => {
    render(<FloodIt board={TINY} />);
    await click('Hint');
    expect(status()).toHaveTextContent('Hint: try Yellow.');
    expect(button(/^Yellow/)).toHaveAttribute('data-hinted');
    expect([previewed(), figure('Moves')]).toEqual([[1, 2], '0']);
    await press('2');
    expect(roots()[0].querySelector('[data-hinted]')).toBeNull();
  });

  it('is won by keyboard alone, from what a screen reader hears', async () => {
    render(<FloodIt seed="keys" size={6} difficulty="hard" autoFocus />);
    const tabTo = async (control) => {
      while (document.activeElement !== control) await userEvent.tab();
      await userEvent.keyboard('{Enter}');
    };
    while (roots()[0].dataset.state === 'playing') {
      await userEvent.keyboard('h');
      await tabTo(button(new RegExp(`^${/try (\w+)/.exec(status().textContent)[1]}: absorbs`)));
    }
    expect(result()).toHaveFocus();
    expect(screen.getByRole('img', { name: /You hold 36 of 36/ })).toBeVisible();
    await tabTo(button('Play again'));
    expect(figure('Moves')).toBe('0');
  });

  it('deals a new board on r, but restarts one that the host fixed', async () => {
    const { rerender } = render(<FloodIt seed="r" size={6} />);
    const boards = [painted()];
    await press('r');
    boards.push(painted());
    await click('New board');
    expect(new Set([...boards, painted()]).size).toBe(3);
    rerender(<FloodIt board={TINY} />);
    await press('2R');
    expect(painted()).toBe('0112');
    expect(screen.queryByRole('button', { name: 'New board' })).toBeNull();
  });

  it('offers no aid that the host turned off, by button or by key', async () => {
    const controls = { undo: false, hint: false, solution: false, timer: false };
    render(<FloodIt board={TINY} controls={controls} />);
    await press('2zh3');
    expect(result()).toHaveTextContent('On par · 0 hints · 0 undos');
    expect(screen.queryByRole('button', { name: /Undo|Redo|Hint|solution|Settings/ })).toBeNull();
    expect(screen.queryByText('Time')).toBeNull();
  });

  it('ticks its clock without drawing the board again, and stops it at the end', () => {
    vi.useFakeTimers();
    const match = createMatch(floodIt, { board: TINY });
    // The board reads its label each time that it is drawn.
    const readLabel = vi.fn(() => 'Board');
    render(
      <FloodIt match={match} labels={Object.defineProperty({}, 'board', { get: readLabel })} />,
    );
    expect(readLabel).toHaveBeenCalled();
    readLabel.mockClear();
    for (const time of ['0:01', '0:02', '0:03']) {
      wait(1030);
      expect(figure('Time')).toBe(time);
    }
    wait(58_000);
    expect(figure('Time')).toBe('1:01');
    expect(readLabel).not.toHaveBeenCalled();
    finish(match);
    act(() => vi.advanceTimersToNextFrame());
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('the board', () => {
  it('previews the colour of a cell or a button that is pointed at, or has the focus', async () => {
    render(<FloodIt board="3x2:012112" />);
    await userEvent.hover(cellOf(1));
    expect(previewed()).toEqual([1, 3, 4]);
    await userEvent.hover(button('Blue: absorbs 0 cells'));
    expect(previewed()).toEqual([]);
    await userEvent.hover(button('Yellow: absorbs 3 cells'));
    expect(previewed()).toEqual([1, 3, 4]);
    await userEvent.unhover(button(/^Yellow/));
    expect(previewed()).toEqual([]);
    act(() => button(/^Yellow/).focus());
    expect(previewed()).toEqual([1, 3, 4]);
  });

  it('outlines the held area', () => {
    render(<FloodIt board="2x2:0001" />);
    expect(board().querySelector('.gm-shore path')).toHaveAttribute('d', 'M1 1v1M1 1h1');
  });

  it('has ten distinct marks, on a switch that is remembered', async () => {
    const { unmount } = render(<FloodIt board={TEN} storageKey="game" />);
    expect(board()).not.toHaveAttribute('data-marks');
    await userEvent.click(screen.getByRole('switch', { name: 'Marks' }));
    unmount();
    render(<FloodIt board={TEN} storageKey="game" />);
    expect(screen.getByRole('switch', { name: 'Marks' })).toBeChecked();
    expect(board()).toHaveAttribute('data-marks');
    const shapes = [...board().querySelectorAll('.gm-mark')].map(
      (mark) => /^M\d+ \d+(.+)/.exec(mark.getAttribute('d'))[1],
    );
    expect(new Set(shapes).size).toBe(10);
  });

  it('plays the tenth colour on 0', async () => {
    render(<FloodIt board={TEN} />);
    await press('0');
    expect(painted()).toBe('9123456789');
  });

  it('stands in at its own size until it is dealt, but still names a bad option', () => {
    const markup = renderToString(<FloodIt width={100} height={60} colors={10} />);
    expect(markup).toMatch(/data-state="dealing".*viewBox="0 0 100 60".*Cream/);
    for (const size of [0, 2.5, NaN, 1e9]) {
      expect(renderToString(<FloodIt size={size} />)).toMatch(/data-state="error".*size must/);
    }
  });
});

describe('the waterfall', () => {
  it('runs from the corner, through held cells only', () => {
    withMotion();
    render(<FloodIt board="3x3:000220000" />);
    fireEvent.click(button(/^Yellow/));
    const seen = new Set();
    for (; board().dataset.phase === 'flooding'; wait(8)) seen.add(painted());
    expect([...seen].join(' ')).toBe(
      '100220000 110220000 111220000 111221000 111221001 111221011 111221111',
    );
  });

  it('is over well within a second on the longest path', () => {
    withMotion();
    const gap = (y) => (y % 4 === 1 ? `${'1'.repeat(39)}0` : `0${'1'.repeat(39)}`);
    const rows = Array.from({ length: 40 }, (_, y) => (y % 2 ? gap(y) : '0'.repeat(40)));
    render(<FloodIt board={rows.join('\n')} />);
    fireEvent.click(button(/^Yellow/));
    wait(300);
    expect(board()).toHaveAttribute('data-phase', 'flooding');
    wait(400);
    expect(board()).toHaveAttribute('data-phase', 'waiting');
  });

  it('is completed by a click, which counts once', () => {
    withMotion();
    const onMove = vi.fn();
    render(<FloodIt board="4x2:00020003" moveLimit={9} onMove={onMove} />);
    fireEvent.click(button(/^Yellow/));
    expect(painted()).toBe('10020003');
    fireEvent.click(cellOf(2));
    expect([painted(), onMove.mock.calls.length]).toEqual(['21121113', 2]);
    fireEvent.click(cellOf(2));
    expect([painted(), onMove.mock.calls.length]).toEqual(['22222223', 2]);
    expect(board()).toHaveAttribute('data-phase', 'waiting');
  });

  it('does not act out an undo, or many moves at once', () => {
    withMotion();
    const match = createMatch(floodIt, { board: SMALL });
    render(<FloodIt match={match} />);
    for (const change of [() => [0, 3].map(match.play), () => match.play(2) && match.undo()]) {
      act(() => void change());
      expect([board().dataset.phase, painted()]).toEqual(['waiting', match.view.cells.join('')]);
    }
  });
});

describe('the settings', () => {
  it('deal a board of the chosen difficulty, size and colours', async () => {
    render(<FloodIt />);
    await click('Settings');
    await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Difficulty' }), 'Easy');
    await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Size' }), '6 × 6');
    await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Colours' }), '3');
    await click('Start');
    await press('r');
    expect(painted()).toMatch(/^[0-2]{36}$/);
    expect(Number(figure('Limit'))).toBe(Math.ceil(Number(figure('Par')) * 1.5));
  });

  it("play a friend's whole copied result, and then deal again", async () => {
    const user = userEvent.setup();
    const match = createMatch(floodIt, { seed: 'friend', size: 5 });
    const { unmount } = render(<FloodIt match={match} />);
    finish(match);
    await user.click(button('Copy result'));
    const copied = await navigator.clipboard.readText();
    expect(copied.split('\n')).toEqual([
      'Flood-It: Flooded!',
      expect.stringMatching(/^\d+ moves · On par · 0 hints · 0 undos · 0:\d\d$/),
      `Board ID: ${formatBoard(match.setup)}`,
    ]);
    unmount();

    render(<FloodIt size={6} />);
    await paste(`Beat this! ${copied} 2 minutes ago`);
    expect(painted()).toBe(match.setup.cells.join(''));
    await click('Settings');
    expect(screen.getByLabelText('This board’s ID')).toHaveValue(formatBoard(match.setup));
    await press('{Escape}r');
    expect(painted()).not.toBe(match.setup.cells.join(''));
  });

  it.each([' 2X2:0112,2 ', '2x2:01 12', '01 12'])('take %j as a board', async (text) => {
    render(<FloodIt size={3} />);
    await paste(text);
    expect(painted()).toBe('0112');
  });

  it.each([
    ['3x3:0101', 'That ID needs 9 cells, but has 4.'],
    ['101x2:01', 'That board is too large.'],
    ['2x2:1111,3', 'has two colours or more'],
    ['hello', 'That is not a board to play.'],
  ])('refuse %j, and keep the game', async (text, said) => {
    render(<FloodIt size={3} />);
    const before = painted();
    await paste(text);
    expect(screen.getByRole('alert')).toHaveTextContent(said);
    expect(screen.getByRole('textbox', { name: /paste/ })).toBeInvalid();
    expect(painted()).toBe(before);
  });
});

describe('the best solution', () => {
  async function lose(props = {}) {
    const match = createMatch(floodIt, { board: SMALL, moveLimit: 1 });
    render(<FloodIt match={match} {...props} />);
    await press('2');
    return match;
  }

  it('is replayed past the limit, without touching the match or calling back', async () => {
    const [onMove, onEnd] = [vi.fn(), vi.fn()];
    const match = await lose({ onMove, onEnd });
    const save = match.save();
    await click('Show the best solution');
    await screen.findByRole('group', { name: 'Solved in 6 moves' });
    expect(status()).toHaveTextContent('This is proved the shortest solution.');
    await click('Step');
    vi.useFakeTimers();
    fireEvent.click(button('Play'));
    for (let move = 0; move < 6; move++) wait(750);
    expect(screen.getByText(/^Move 6 of 6/)).toBeVisible();
    expect(painted()).toMatch(/^(\d)\1{24}$/);
    act(() => vi.advanceTimersToNextFrame());
    expect(vi.getTimerCount()).toBe(0);
    fireEvent.click(button('Play'));
    expect(painted()).toBe(match.setup.cells.join(''));
    fireEvent.click(button('Close'));
    expect(painted()).toBe(match.view.cells.join(''));
    expect([match.save(), onMove.mock.calls.length, onEnd.mock.calls.length]).toEqual([save, 1, 1]);
  });

  it('shows progress, and can be cancelled', async () => {
    const abort = vi.spyOn(AbortController.prototype, 'abort');
    await lose();
    fireEvent.click(button('Show the best solution'));
    expect(screen.getByRole('progressbar', { name: /Finding/ })).toBeVisible();
    fireEvent.click(button('Cancel'));
    expect(abort).toHaveBeenCalledOnce();
    expect(result()).toBeVisible();
  });

  it('gives way when the match changes', async () => {
    const match = await lose();
    await click('Show the best solution');
    await screen.findByRole('button', { name: 'Pause' });
    await click('Step');
    await click('Undo');
    expect(screen.queryByRole('button', { name: 'Step' })).toBeNull();
    expect(painted()).toBe(match.setup.cells.join(''));
    expect(roots()[0]).toContainElement(document.activeElement);
  });
});

it('has no English left under a translation', async () => {
  const labels = pseudoLabels(floodItLabels);
  const named = (key) => screen.getAllByRole('button', { name: labels[key] });
  const check = () => expect(englishIn(roots()[0])).toEqual([]);
  render(<FloodIt board={TEN} moveLimit={null} labels={labels} controls={{ settings: true }} />);
  for (const key of ['1', 'h', '2', 'z']) {
    check();
    await press(key);
  }
  for (const panel of ['howToPlay', 'settings']) {
    await userEvent.click(named(panel)[0]);
    check();
  }
  for (const text of ['?', '3x3:01', '101x2:0']) {
    const [field] = screen.getAllByRole('textbox');
    await userEvent.clear(field);
    await userEvent.type(field, `${text}{Enter}`);
    check();
  }
  await press('{Escape}234567890');
  check();
  fireEvent.click(named('showSolution')[0]);
  check();
  await screen.findByText(labels.proved);
  check();
  await userEvent.click(named('step').at(-1));
  check();
});

it("leaves today's stored game alone when yesterday's tab asks for marks or a hint", async () => {
  render(<FloodIt size={4} seed="yesterday" storageKey="daily" />);
  render(<FloodIt size={4} seed="today" storageKey="daily" />);
  await userEvent.click(within(roots()[1]).getAllByRole('button', { name: /absorbs/ })[0]);
  const today = JSON.parse(localStorage.getItem('daily')).games[0];
  roots()[0].focus();
  await userEvent.keyboard('mh');
  expect(JSON.parse(localStorage.getItem('daily')).games[0]).toEqual(today);
});
