import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Activity, createRef, StrictMode } from 'react';
import { createPortal } from 'react-dom';
import { describe, expect, it, vi } from 'vitest';
import { createHangmanSession } from '@games/core/hangman';
import { createFloodItSession } from '@games/core/flood-it';
import { Hangman } from '@games/react/hangman';
import * as Parts from '@games/react/hangman/parts';
import { button, roots } from '../../test/embedding.js';
import { OnDemand } from './on-demand.js';

const word = () => screen.getByRole('img', { name: /^Secret word/ });
const figure = (name) => screen.getByText(name).nextSibling.textContent;

function MyHint() {
  const { state, send } = Parts.useSession();
  return <button onClick={() => send({ type: 'hint' })}>Hints: {state.stats.hints}</button>;
}

describe('parts', () => {
  it.each(['Board', 'Pad', 'Figures', 'Status', 'Tools', 'Result', 'Header'])(
    '%s takes a ref, a class, attributes and children',
    (name) => {
      const [Part, ref] = [Parts[name], createRef()];
      render(
        <Parts.Root word="a" guessed="a">
          <Part ref={ref} className="mine" id="x">
            <b>Mine</b>
          </Part>
        </Parts.Root>,
      );
      expect(ref.current).toHaveClass('mine');
      expect(ref.current).toContainElement(screen.getByText('Mine'));
      expect({ id: ref.current.id, ...ref.current.dataset }).toMatchObject({
        id: 'x',
        part: name.toLowerCase(),
        state: 'won',
      });
    },
  );

  it("count a hint from the host's own button, and play from a portal", async () => {
    const onEnd = vi.fn();
    render(
      <Parts.Root word="ab" onEnd={onEnd}>
        <Parts.Board />
        <MyHint />
        {createPortal(<Parts.Pad />, document.body)}
      </Parts.Root>,
    );
    await userEvent.click(button('Hints: 0'));
    await userEvent.click(button('b'));
    expect(button('Hints: 1')).toBeVisible();
    expect(onEnd.mock.calls[0][0].stats.hints).toBe(1);
  });

  it("leave the host's field alone, and keep it when an option changes", async () => {
    const onSubmit = vi.fn((event) => event.preventDefault());
    const page = (secret) => (
      <Parts.Root word={secret}>
        <Parts.Board />
        <form onSubmit={onSubmit}>
          <input aria-label="Name" />
        </form>
      </Parts.Root>
    );
    const { rerender } = render(page('cat'));
    await userEvent.type(screen.getByLabelText('Name'), 'cat{Enter}');
    expect(word()).toHaveTextContent('???');
    expect(onSubmit).toHaveBeenCalledOnce();
    rerender(page('mouse'));
    expect(word()).toHaveTextContent('?????');
    expect(screen.getByLabelText('Name')).toHaveValue('cat');
  });

  it('offer a panel only if the layout has it', () => {
    const { rerender } = render(<Parts.Root children={<Parts.Tools />} />);
    expect(screen.queryByRole('button', { name: 'Two players' })).toBeNull();
    rerender(
      <Parts.Root>
        <Parts.Tools />
        <Parts.Settings />
      </Parts.Root>,
    );
    expect(button('Two players')).toBeVisible();
  });

  it('say so when they are outside their root', () => {
    expect(() => render(<Parts.Board />)).toThrow('inside the Root of hangman');
  });
});

describe('the root', () => {
  it('keeps the game when a default is written out, or a control is turned off', async () => {
    const { rerender } = render(<Hangman words={['cat']} />, { wrapper: StrictMode });
    await userEvent.click(button('c'));
    rerender(<Hangman words={['cat']} maxMisses={6} controls={{ hint: false }} />);
    expect(word()).toHaveTextContent('c??');
  });

  it('keeps the results when the host edits the list', async () => {
    const list = (suffix) => ['a', 'b', 'c'].map((word) => ({ word, clue: `${suffix}${word}` }));
    const { rerender } = render(<Hangman words={list('')} />);
    await userEvent.click(button('Hint'));
    await userEvent.click(button('Next word'));
    rerender(<Hangman words={list('the letter ').reverse()} />);
    expect(['Word', 'Wins'].map(figure)).toEqual(['2/3', '1']);
    expect(screen.getByText(/^Clue: the letter/)).toBeVisible();
  });

  it('does not read the same list again', () => {
    const read = vi.fn(Reflect.get);
    const words = new Proxy(['cat', 'dog'], { get: read });
    const { rerender } = render(<Hangman words={words} />);
    read.mockClear();
    rerender(<Hangman words={words} className="again" />);
    expect(read).not.toHaveBeenCalled();
  });

  it("keeps a game in the host's slow store, which may be a new object at each render", async () => {
    const kept = new Map();
    const page = () => (
      <Hangman
        word="cat"
        storageKey="game"
        storage={{
          getItem: async (key) => kept.get(key),
          setItem: async (key, text) => kept.set(key, text),
        }}
      />
    );
    const first = render(page());
    expect(roots()[0]).toHaveAttribute('data-state', 'dealing');
    await userEvent.click(await screen.findByRole('button', { name: 'Hint' }));
    first.rerender(page());
    expect(word()).toHaveTextContent('c??');
    await act(async () => first.unmount());
    const onEnd = vi.fn();
    render(<Hangman {...page().props} onEnd={onEnd} />);
    await userEvent.type(await screen.findByRole('textbox'), 'at');
    expect(onEnd.mock.calls[0][0].stats.hints).toBe(1);
    expect(localStorage).toHaveLength(0);
  });

  it("draws a host's session, reports its events, and leaves it running", async () => {
    const session = createHangmanSession({ options: { word: 'a' } });
    await session.start();
    const [onEvent, stop] = [vi.fn(), vi.spyOn(session, 'stop')];
    const { unmount } = render(<Hangman session={session} onEvent={onEvent} />);
    act(() => session.send({ type: 'play', move: 'a' }));
    expect(screen.getByRole('status')).toHaveTextContent('You win!');
    unmount();
    session.send({ type: 'restart' });
    expect(onEvent.mock.calls.map(([event]) => event.type)).toEqual(['move', 'end']);
    expect(stop).not.toHaveBeenCalled();
  });

  it('gives onEnd the ended match when onMove has dealt another', async () => {
    const session = createHangmanSession({ options: { words: ['a', 'b'] } });
    await session.start();
    const onEnd = vi.fn();
    render(
      <Hangman session={session} onMove={() => session.send({ type: 'next' })} onEnd={onEnd} />,
    );
    await userEvent.click(button('Hint'));
    expect(onEnd.mock.calls[0][0].match.view.status).toBe('won');
  });

  it.each([
    [{ session: {} }, /session must be a Session of hangman/],
    [{ session: createFloodItSession({ options: { size: 4 } }) }, /Session of hangman/],
    [{ storage: {} }, /storage must be/],
    [{ fit: 'yes' }, /fit.*"yes"/],
    [{ daily: 'today' }, /daily.*"today"/],
  ])('explains bad prop %#', (props, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    render(<Hangman {...props} />);
    expect(screen.getByRole('alert')).toHaveTextContent(message);
  });

  it("does not take the host's focus when it is shown again", async () => {
    const page = (mode) => (
      <>
        <input aria-label="Host" />
        <Activity mode={mode}>
          <Hangman word="cat" autoFocus />
        </Activity>
      </>
    );
    const { rerender } = render(page('visible'));
    await userEvent.click(button('How to play'));
    rerender(page('hidden'));
    await userEvent.click(screen.getByLabelText('Host'));
    rerender(page('visible'));
    expect(screen.getByRole('group', { name: 'How to play' })).toBeVisible();
    expect(screen.getByLabelText('Host')).toHaveFocus();
  });

  it('keeps the Escape that closes a panel from a listener on the document', async () => {
    const closeDialog = vi.fn();
    document.addEventListener('keydown', closeDialog, true);
    render(<Hangman word="cat" />);
    await userEvent.click(button('How to play'));
    await userEvent.keyboard('{Escape}');
    expect(closeDialog).not.toHaveBeenCalled();
    await userEvent.keyboard('{Escape}');
    expect(closeDialog).toHaveBeenCalledOnce();
    document.removeEventListener('keydown', closeDialog, true);
  });
});

describe('a stray tap', () => {
  const tap = (name, clientX) => fireEvent.click(button(name), { detail: 1, clientX, clientY: 9 });
  const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

  it.each([120, 400, 700])('%i ms later neither wipes an ending nor makes a move', (ms) => {
    vi.useFakeTimers();
    render(<Hangman word="a" />);
    tap('a', 100);
    wait(ms);
    tap('Play again', 110);
    expect(roots()[0]).toHaveAttribute('data-state', 'won');
    wait(1000);
    tap('Play again', 110);
    wait(ms);
    tap('z', 104);
    expect(figure('Guesses')).toBe('0');
    tap('b', 200);
    expect(figure('Guesses')).toBe('1');
  });
});

it('says when code fails to load, and tries again', async () => {
  const load = vi
    .fn()
    .mockRejectedValueOnce(new Error('Offline'))
    .mockResolvedValue({ text: 'Here' });
  render(
    <Parts.Root>
      <OnDemand load={load}>{({ text }) => text}</OnDemand>
    </Parts.Root>,
  );
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be loaded');
  await userEvent.click(button('Try again'));
  expect(await screen.findByText('Here')).toBeVisible();
});
