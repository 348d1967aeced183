import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import { createMatch } from '@games/core/engine';
import { floodIt, formatBoard } from '@games/core/flood-it';
import { FloodIt } from '@games/react/flood-it';
import { button, roots } from '../../test/embedding.js';

const DATE = '2024-02-29';

async function paste(text) {
  const user = userEvent.setup();
  render(<FloodIt size={3} colors={4} />);
  await user.click(button('Settings'));
  await user.click(screen.getByRole('textbox', { name: /paste/ }));
  await user.paste(text);
  await user.keyboard('{Enter}');
}

async function readId() {
  await userEvent.click(button('Settings'));
  return screen.getByLabelText('This board’s ID').value;
}

it.each([
  ['3x2c6m5:011201,4', '3x2:011201,4'],
  ['2:0112,3', '2x2:0112,3'],
  ['At 10:30 I played 2c3m0:0112,3 twice', '2x2:0112,3'],
  ['2x2:0112,0', '2x2:0112,3'],
  [`${DATE} 9:05 2x2:0112,2`, '2x2:0112,2'],
])('reads %j as %s', async (text, id) => {
  await paste(text);
  expect(await readId()).toBe(id);
});

it.each([
  ['1x5:02021,9', 'at least 2 rows and 2 columns'],
  ['12x12c6m5#12345', 'choose Game > Specific'],
  ['3:0112,3', 'needs 9 cells, but has 4'],
  ['See you at 10:30', 'not a board to play'],
  [`${DATE} 0x4c6,9`, 'not a board to play'],
  [`${DATE} 4x4c6,9@%`, 'not a board to play'],
])('says what is wrong with %j', async (text, said) => {
  await paste(text);
  expect(screen.getByRole('alert')).toHaveTextContent(said);
});

it.each(['example.com', '10.0.0.2:3000'])("opens a day's board from a link to %s", async (host) => {
  await paste(`https://${host}/today/flood-it/?date=${DATE}`);
  expect(await readId()).toBe(formatBoard(createMatch(floodIt, { seed: DATE }).setup));
});

it.each([
  [{}, DATE],
  [{ size: 5, colors: 3, difficulty: 'hard' }, DATE],
  [{ size: 4, moveLimit: null, seed: 'our site' }, `our site:${DATE}`],
])("opens a day's board from the shared result of %j, which shows no cell", async (props, seed) => {
  const user = userEvent.setup();
  const match = createMatch(floodIt, { ...props, seed });
  const { unmount } = render(<FloodIt daily={DATE} {...props} />);
  act(() => roots()[0].focus());
  await user.keyboard(match.setup.solution.map((color) => color + 1).join(''));
  await user.click(await screen.findByRole('button', { name: /Copy result|Share/ }));
  const shared = await navigator.clipboard.readText();
  expect(shared).not.toMatch(/\d{9}/);
  unmount();

  await paste(shared);
  expect(await readId()).toBe(formatBoard(match.setup));
});
