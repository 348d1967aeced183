import * as Dialog from '@radix-ui/react-dialog';
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Activity, StrictMode, useEffect } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { createHangmanSession } from '@games/core/hangman';
import { createFloodItSession } from '@games/core/flood-it';
import { Hangman } from '@games/react/hangman';
import { Notice, Root, Status, useSession } from '@games/react/hangman/parts';
import { button, roots } from '../../../test/embedding.js';

const word = () => screen.getByRole('img', { name: /^Secret word/ });
const figure = (name) => screen.getByText(name).nextSibling.textContent;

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

  it("is dealt in time for a command from a part's first effect", () => {
    function Helper() {
      const { send } = useSession();
      useEffect(() => void send({ type: 'hint' }), [send]);
      return null;
    }
    const onEvent = vi.fn();
    render(
      <Root storageKey="new" onEvent={onEvent}>
        <Helper />
      </Root>,
    );
    expect(onEvent).toHaveBeenCalledWith(expect.objectContaining({ type: 'hint' }));
  });

  it.each([false, true])(
    'tells the player once that storage is full, with a Notice part: %s',
    (hasNotice) => {
      const storage = {
        getItem: () => null,
        setItem() {
          throw new Error('Full');
        },
      };
      render(
        <Root storageKey="game" storage={storage}>
          <Status />
          {hasNotice && <Notice />}
        </Root>,
      );
      expect(screen.getByRole('alert')).toHaveTextContent('could not be saved');
    },
  );

  it.each([
    [undefined, 'c??'],
    [null, '???'],
  ])('with backup %s, has %s after a write that never arrived', async (backup, shown) => {
    const storage = { getItem: async () => null, setItem: () => new Promise(() => undefined) };
    const page = <Hangman word="cat" storageKey="game" storage={storage} backup={backup} />;
    const { unmount } = await act(async () => render(page));
    await userEvent.click(button('c'));
    unmount();
    await act(async () => render(page));
    expect(word()).toHaveTextContent(shown);
  });

  it("keeps its session under an inline schedule, and offers the next day at the zone's midnight", async () => {
    vi.useFakeTimers({ now: new Date('2025-06-16T14:59Z') });
    const page = (secret) => (
      <Hangman daily={{ timeZone: 'Asia/Tokyo', puzzle: () => ({ word: secret }) }} />
    );
    const { rerender } = render(page('cat'), { wrapper: StrictMode });
    rerender(page('heron'));
    expect(word()).toHaveTextContent(/ \?{3}$/);
    await act(() => vi.advanceTimersByTimeAsync(62_000));
    fireEvent.click(button('Play today’s'));
    expect(word()).toHaveTextContent(/ \?{5}$/);
  });

  it('deals a day anew when an option changes before any play, but not after', async () => {
    const { rerender } = render(<Hangman daily words={['ox']} />);
    rerender(<Hangman daily words={['cat']} />);
    await userEvent.click(button('c'));
    rerender(<Hangman daily words={['heron']} />);
    expect(word()).toHaveTextContent('c??');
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
    expect(screen.getByText('Loading…')).toBeVisible();
    await userEvent.click(await screen.findByRole('button', { name: 'Hint' }));
    first.rerender(page());
    expect(word()).toHaveTextContent('c??');
    await act(async () => first.unmount());
    const onEnd = vi.fn();
    render(<Hangman {...page().props} onEnd={onEnd} />);
    await userEvent.type(await screen.findByRole('textbox'), 'at');
    expect(onEnd.mock.calls[0][0].stats.hints).toBe(1);
    expect(Object.keys(localStorage)).toEqual(['game:backup']);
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

  it('closes a panel with Escape, and only then the Radix dialog around it', async () => {
    render(
      <Dialog.Root defaultOpen>
        <Dialog.Content aria-describedby={undefined}>
          <Dialog.Title>Puzzle</Dialog.Title>
          <Hangman word="cat" />
        </Dialog.Content>
      </Dialog.Root>,
    );
    await userEvent.click(button('How to play'));
    await userEvent.keyboard('{Escape}');
    expect(button('How to play')).toHaveAttribute('aria-expanded', 'false');
    await userEvent.keyboard('{Escape}');
    expect(screen.queryByRole('dialog')).toBeNull();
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
