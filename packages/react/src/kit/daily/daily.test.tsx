import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { createMatch } from '@games/core/engine';
import { createFloodItSession, floodIt } from '@games/core/flood-it';
import { addDays, writeDays } from '@games/core/session';
import { FloodIt } from '@games/react/flood-it';
import { Hangman } from '@games/react/hangman';
import * as Parts from '@games/react/hangman/parts';

const DATE = '2028-03-01';
const NO_AIDS = { undos: 0, hints: 0, restarts: 0, elapsedMs: 0 };
let user;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${DATE}T21:30`) });
  user = userEvent.setup();
});
afterEach(() => vi.useRealTimers());

const press = async (name) => user.click(await screen.findByRole('button', { name }));
const bar = () => document.querySelector('[data-part=daily]');
const panel = () => within(screen.getByRole('group', { name: 'Results' }));
const show = (props?) => render(<Hangman daily words={['cat']} storageKey="day" {...props} />);

async function type(keys) {
  act(() => document.querySelector('[data-game]').focus());
  await user.keyboard(keys);
}

async function copy() {
  await press('Copy result');
  return navigator.clipboard.readText();
}

async function bring(results, game = 'hangman') {
  const days = results.map((result, back) => [
    addDays(DATE, -1 - back),
    { stats: NO_AIDS, at: 1, ...result },
  ]);
  const file = new File([writeDays(game, Object.fromEntries(days))], 'results.json');
  await user.upload(await screen.findByLabelText('Import'), file);
}

function giveSheet(share) {
  navigator.share = vi.fn(share);
  onTestFinished(() => void delete navigator.share);
}

it('shares the first ending and its aids, even from practice', async () => {
  const options = { size: 5, colors: 3 };
  const { solution } = createMatch(floodIt, { ...options, seed: DATE }).setup;
  const keys = solution.map((color) => color + 1).join('');
  render(<FloodIt daily {...options} />);
  await type(`${keys[0]}r${keys[0]}zh${keys}`);
  const first = await copy();
  expect(first).toMatch(
    /^Flood-It 2028-03-01\nWon · 0 over par\n▄▆▇█\n1 hint · 1 undo · 1 restart\nBoard ID: 5x5c3,\d+$/,
  );
  expect(bar()).toHaveTextContent('Mar 1, 2028Streak 1');

  await type(`rhh${keys}`);
  expect(bar()).toHaveTextContent('Practice');
  expect(screen.getByText(/first result stands/)).toBeVisible();
  expect(await copy()).toBe(first);

  await type('r');
  await press('Results');
  expect(await copy()).toBe(first);
});

it.each([
  [undefined, 1, 'before'],
  ['AbortError', 0, 'before'],
  ['NotAllowedError', 1, 'Hangman 2028-03-01\nWon · 1 miss\n○●●●\nUnaided'],
])('uses the share sheet, which fails with %s', async (failure, events, clipboard) => {
  giveSheet(() => (failure ? Promise.reject(new DOMException('', failure)) : Promise.resolve()));
  await navigator.clipboard.writeText('before');
  const onEvent = vi.fn();
  show({ onEvent });
  await type('xcat');
  await press('Share');
  expect(navigator.share).toHaveBeenCalledExactlyOnceWith({
    text: 'Hangman 2028-03-01\nWon · 1 miss\n○●●●\nUnaided',
  });
  expect(await navigator.clipboard.readText()).toBe(clipboard);
  expect(onEvent.mock.calls.filter(([{ type }]) => type === 'share')).toHaveLength(events);
});

it('copies too on a device with a share sheet', async () => {
  giveSheet(() => Promise.resolve());
  show();
  await type('cat');
  expect(await copy()).toContain(DATE);
  expect(navigator.share).not.toHaveBeenCalled();
});

it('offers the text of an export by hand, for a frame that saves no file', async () => {
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementationOnce(() => undefined);
  show();
  await type('cat');
  await press('Results');
  await press('Export');
  await press('No file? Show its text');
  const field = screen.getByRole('textbox', { name: 'Select this text to copy it' });
  expect(Object.keys(JSON.parse(field.value).days)).toEqual([DATE]);
  expect(field).toHaveFocus();
});

it('merges a file into the totals and the chart, and refuses that of another game', async () => {
  show();
  await type('xcat');
  await press('Results');
  await bring([{ won: true }], 'flood-it');
  expect(await screen.findByText(/Nothing was changed/)).toBeVisible();

  const wins = [1, 3, 3].map((score) => ({ won: true, score }));
  await bring([wins[0], { won: false, score: 6 }, ...wins]);
  await screen.findByText(/were added/);
  const texts = (role) =>
    panel()
      .getAllByRole(role)
      .map((element) => element.textContent);
  expect(texts('definition')).toEqual(['6', '5', '2', '3']);
  expect(texts('row').slice(-4)).toEqual(['13This day', '20', '32', 'Not won1']);
  expect(panel().getByRole('timer')).toHaveTextContent('Next puzzle in 02:30:00');
});

it('says which results an import replaced, and when it adds nothing', async () => {
  show();
  await press('Results');
  await bring([{ won: false, at: 5 }]);
  await screen.findByText(/were added/);
  await bring([{ won: true, at: 1 }]);
  await screen.findByText('An earlier result in the file replaced yours for Feb 29, 2028.');
  await bring([{ won: false, at: 5 }]);
  expect(await screen.findByText('The file holds no new results.')).toBeVisible();
});

it('groups scores that lie far apart', async () => {
  show();
  await press('Results');
  await bring([10, 19, 20, 79].map((score) => ({ won: true, score })));
  const rows = within(await screen.findByRole('table', { name: /Days by/ })).getAllByRole('row');
  expect(rows).toHaveLength(8);
  expect(rows[0]).toHaveTextContent('10–192');
  expect(rows[6]).toHaveTextContent('70–791');
});

it('opens a past day by the keyboard, never a day to come, and then offers today', async () => {
  const onEvent = vi.fn();
  show({ onEvent });
  await press('Results');
  await press('March 2, 2028');
  expect(bar()).toHaveTextContent('Mar 1, 2028');

  act(() => screen.getByRole('button', { name: 'March 1, 2028' }).focus());
  await user.keyboard('{ArrowRight}{ArrowLeft}{Enter}');
  expect(bar()).toHaveTextContent('Feb 29, 2028');
  expect(onEvent).toHaveBeenLastCalledWith({ type: 'day', date: '2028-02-29' });

  await user.keyboard('cat');
  await press('Play today’s');
  expect(bar()).toHaveTextContent('Mar 1, 2028Streak 1');
  expect(document.querySelector('[data-game]')).toHaveFocus();
});

it('has parts for a layout of your own', async () => {
  render(
    <Parts.Root daily={DATE} lang="de">
      <Parts.DailyBar />
      <Parts.DailyPanel />
    </Parts.Root>,
  );
  expect(bar()).toHaveTextContent('01.03.2028');
  await press('Results');
  expect(await screen.findByRole('table', { name: 'März 2028' })).toBeVisible();
});

it("hydrates a server's render, which does not know the date", async () => {
  const page = document.body.appendChild(document.createElement('div'));
  const onRecoverableError = vi.fn();
  page.innerHTML = renderToString(<Hangman daily />);
  expect(bar()).toBeEmptyDOMElement();
  const root = await act(async () => hydrateRoot(page, <Hangman daily />, { onRecoverableError }));
  expect(bar()).toHaveTextContent('Mar 1, 2028');
  expect(onRecoverableError).not.toHaveBeenCalled();
  act(() => root.unmount());
  page.remove();
});

it('says that a day of Flood-It was under par, and not a negative number over it', async () => {
  const session = createFloodItSession({ daily: DATE, options: { size: 4 } });
  await session.start();
  const days = { [DATE]: { won: true, score: -1, stats: NO_AIDS, at: 1 } };
  session.send({ type: 'merge', file: writeDays('flood-it', days) });
  render(<FloodIt session={session} />);
  await press('Results');
  expect(await panel().findByText('Won · 1 under par')).toBeVisible();
  expect(panel().getByRole('button', { name: /: Won · 1 under par$/ })).toBeVisible();
  expect(await copy()).toContain('\nWon · 1 under par\n');
});
