import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { readFileSync } from 'node:fs';
import { createRef, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { saveIn } from '../../core/test/record.js';
import { createMatch, GameError, loadMatch } from '@games/core/engine';

export const roots = () => [...document.querySelectorAll<HTMLElement>('[data-game]')];
export const button = (name: string | RegExp, root = document.body) =>
  within(root).getByRole('button', { name });

/** Plays a match to its end by hints, as a host that drives it would. */
export function finish(match) {
  act(() => {
    while (match.view.status === 'playing') match.play(match.hint());
  });
}

/** Every label, with its words replaced by ones that have no Latin letter. */
export function pseudoLabels(labels: object) {
  const hide = (text) => text.replace(/(\{\w+\})|[a-z]/gi, (_, slot) => slot ?? 'ж');
  return Object.fromEntries(
    Object.entries(labels).map(([key, label]) => [
      key,
      typeof label === 'string' ? hide(label) : { other: hide(label.other) },
    ]),
  );
}

/** The Latin words that `root` shows or announces. */
export function englishIn(root: HTMLElement): string[] {
  const attributes = [root, ...root.querySelectorAll('*')].flatMap((element) =>
    ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'].map(
      (name) => element.getAttribute(name) ?? '',
    ),
  );
  return [root.textContent, ...attributes].join(' ').match(/[a-z]{2,}/gi) ?? [];
}

/** Does what a page translator does: puts a `<font>` with new text in each text node's place. */
export function translatePage(root: HTMLElement) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (text.parentElement.closest('font, textarea, [translate=no]')) continue;
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}

const storedSave = (key) => saveIn(localStorage.getItem(key));
const blocked = () => {
  throw new DOMException('Denied', 'SecurityError');
};

/**
 * What every game owes its host. `options` open straight onto play, and hold no seed.
 * `moveButton(root, skip)` finds a button that makes one move, from any early position; with a
 * `skip` of 1, one that still does after the first has been pressed.
 */
export function describeEmbedding({ Game, game, options = {}, moveButton, badProps }) {
  const Seeded = (props) => <Game seed="host" {...options} {...props} />;
  const move = (root = roots()[0]) => userEvent.click(moveButton(root));
  const movesIn = (key) => loadMatch(game, storedSave(key)).history.length;
  const newMatch = () => createMatch(game, { seed: 'host', ...options });

  function hydrate(page) {
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(page);
    const before = roots().map((root) => root.dataset.state);
    const complain = vi.spyOn(console, 'error');
    let root;
    act(() => {
      root = hydrateRoot(container, page, { onRecoverableError: console.error });
    });
    const after = roots().map((each) => each.dataset.state);
    act(() => root.unmount());
    container.remove();
    expect(complain).not.toHaveBeenCalled();
    return { before, after };
  }

  describe(`${game.id} on a page`, () => {
    it('renders a seeded game on the server, with no style attribute', () => {
      expect(renderToString(<Seeded />)).not.toMatch(/ style=|<style|<form/);
      expect(hydrate(<Seeded />)).toEqual({ before: ['playing'], after: ['playing'] });
    });

    it('hydrates two unseeded copies into two different games', () => {
      const page = (
        <>
          <Game {...options} storageKey="a" />
          <Game {...options} storageKey="b" />
        </>
      );
      expect(hydrate(page)).toEqual({
        before: ['dealing', 'dealing'],
        after: ['playing', 'playing'],
      });
      const seedIn = (key) => JSON.parse(localStorage.getItem(key)).games[0].options.seed;
      expect(seedIn('a')).not.toBe(seedIn('b'));
    });

    it('plays two copies independently, with unique ids', async () => {
      const [first, second] = [vi.fn(), vi.fn()];
      render(
        <>
          <Seeded onMove={first} />
          <Seeded onMove={second} />
        </>,
      );
      await move(roots()[1]);
      expect([first.mock.calls.length, second.mock.calls.length]).toEqual([0, 1]);
      const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
    });

    it('makes one move and one callback for an input under StrictMode, with the same dice', async () => {
      const onMove = vi.fn();
      render(<Seeded onMove={onMove} />, { wrapper: StrictMode });
      await move();
      expect(onMove).toHaveBeenCalledOnce();
      const [turn] = onMove.mock.calls[0];
      const match = newMatch();
      const { events } = match.play(turn.move);
      expect(turn).toEqual({ move: turn.move, events, view: match.view });
    });

    it.each(['{Enter}', ' '])('takes %j on a focused button as one action', async (key) => {
      const onMove = vi.fn();
      render(<Seeded onMove={onMove} />);
      act(() => moveButton(roots()[0]).focus());
      await userEvent.keyboard(key);
      expect(onMove).toHaveBeenCalledOnce();
    });

    it("ignores the host's own typing, and leaves shortcuts alone", async () => {
      render(
        <>
          <input aria-label="Host" />
          <Seeded storageKey="game" />
        </>,
      );
      const before = storedSave('game');
      await userEvent.type(screen.getByLabelText('Host'), 'rae123 ');
      expect(fireEvent.keyDown(roots()[0], { key: 'r', ctrlKey: true })).toBe(true);
      expect(fireEvent.keyDown(roots()[0], { key: 'l', metaKey: true })).toBe(true);
      expect(fireEvent.keyDown(roots()[0], { key: '2', altKey: true })).toBe(true);
      expect(screen.getByLabelText('Host')).toHaveValue('rae123 ');
      expect(storedSave('game')).toBe(before);
    });

    it("never submits the host's form", async () => {
      const onSubmit = vi.fn((event) => event.preventDefault());
      render(
        <form onSubmit={onSubmit}>
          <Game {...options} />
          <button type="submit">Send it</button>
        </form>,
      );
      const [root] = roots();
      for (const control of within(root).getAllByRole('button').slice(0, 12)) {
        await userEvent.click(control);
        for (const field of root.querySelectorAll('input')) {
          act(() => field.focus());
          await userEvent.keyboard('{Enter}');
        }
        expect(root.querySelector('form, [name], button:not([type=button])')).toBeNull();
      }
      expect(onSubmit).not.toHaveBeenCalled();
    });

    it('leaves no timer or listener when unmounted in mid-move', () => {
      vi.stubGlobal('matchMedia', () => ({ matches: false }));
      // React itself binds a listener to the document, once.
      render(<div />);
      vi.useFakeTimers();
      const spies = [window, document].map((target) => [
        vi.spyOn(target, 'addEventListener'),
        vi.spyOn(target, 'removeEventListener'),
      ]);
      const { unmount } = render(<Seeded />);
      fireEvent.click(moveButton(roots()[0]));
      unmount();
      expect(vi.getTimerCount()).toBe(0);
      for (const [added, removed] of spies) expect(removed.mock.calls).toEqual(added.mock.calls);
    });

    it('hands its root the ref and the attributes, and takes focus only when asked', () => {
      const ref = createRef();
      const { rerender } = render(<Seeded ref={ref} className="mine" id="x" theme="dark" />);
      expect(ref.current).toBe(roots()[0]);
      expect(ref.current).toHaveClass('mine');
      expect(ref.current).toHaveAttribute('id', 'x');
      expect(ref.current).toHaveAttribute('data-game', game.id);
      expect(document.body).toHaveFocus();
      rerender(<Seeded autoFocus />);
      expect(roots()[0]).toContainElement(document.activeElement);
    });

    it('starts a new game when an option changes, but not for one of the same meaning', async () => {
      const { rerender } = render(<Seeded seed={7} storageKey="game" />);
      await move();
      const onMove = vi.fn();
      rerender(<Seeded {...structuredClone(options)} seed="7" storageKey="game" onMove={onMove} />);
      await move();
      expect(movesIn('game')).toBe(2);
      expect(onMove).toHaveBeenCalledOnce();
      rerender(<Seeded seed={8} storageKey="game" />);
      await move();
      expect(movesIn('game')).toBe(1);
    });

    it("shows a host's match, reports each move and the ending once, and restarts it", async () => {
      const match = newMatch();
      const [onMove, onEnd] = [vi.fn(), vi.fn()];
      render(<Game match={match} onMove={onMove} onEnd={onEnd} />);
      await move();
      finish(match);
      expect(onMove).toHaveBeenCalledTimes(match.history.length);
      expect(onEnd).toHaveBeenCalledExactlyOnceWith({
        view: match.view,
        match,
        stats: { undos: 0, hints: 0, restarts: 0, elapsedMs: expect.any(Number) },
      });
      expect(roots()[0]).toHaveAttribute('data-state', match.view.status);
      fireEvent.click(button('Play again'), { detail: 2 });
      expect(match.view.status).not.toBe('playing');
      await userEvent.click(button('Play again'));
      expect(match.history).toEqual([]);
      expect(roots()[0]).toContainElement(document.activeElement);
    });

    it('reports the ending even when onMove throws', () => {
      const [match, onEnd] = [newMatch(), vi.fn()];
      const onMove = ({ view }) => view.status !== 'playing' && blocked();
      render(<Game match={match} onMove={onMove} onEnd={onEnd} lang="" />);
      expect(() => finish(match)).toThrow('Denied');
      expect(onEnd).toHaveBeenCalledOnce();
    });

    it('stays true to its end and beyond under a page translator', () => {
      vi.useFakeTimers();
      const matches = [newMatch(), newMatch()];
      for (const match of matches) render(<Game match={match} />);
      const [translated, plain] = roots();
      function expectSameAfter(change) {
        translatePage(translated);
        act(() => matches.forEach(change));
        expect(translated.textContent).toBe(plain.textContent);
      }
      while (matches[0].view.status === 'playing') {
        const hint = matches[0].hint();
        expectSameAfter((match) => match.play(hint));
      }
      expectSameAfter((match) => match.restart());
      expect(translated).toHaveAttribute('data-state', 'playing');
    });

    it('copies the result, unless the host turns that off', async () => {
      const user = userEvent.setup();
      const match = newMatch();
      const { rerender } = render(<Game match={match} />);
      finish(match);
      await user.click(button('Copy result'));
      expect(await navigator.clipboard.readText()).toMatch(roots()[0].getAttribute('aria-label'));
      rerender(<Game match={match} controls={{ share: false }} />);
      expect(screen.queryByRole('button', { name: /Cop/ })).toBeNull();
    });

    it.each([
      ...badProps,
      [{ seed: NaN }, /seed.*NaN/],
      [{ theme: 'blue' }, /theme.*"blue"/],
      [{ controls: { hints: false } }, /controls.*"hints"/],
      [{ labels: { title: 3 } }, /labels.title.*3/],
      [{ lang: 'not a tag' }, /lang.*"not a tag"/],
      [{ match: {} }, /match must be/],
    ])('explains the bad prop %o in its place, and recovers', (props, message) => {
      const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
      expect(renderToString(<Seeded {...props} />)).toContain('data-state="error"');
      const { rerender } = render(<Seeded {...props} />);
      expect(screen.getByRole('alert')).toHaveTextContent(message);
      expect(log).toHaveBeenCalledExactlyOnceWith(expect.any(GameError));
      rerender(<Seeded />);
      expect(roots()[0]).toHaveAttribute('data-state', 'playing');
    });
  });

  describe(`${game.id} in storage`, () => {
    it('never touches storage without a key', async () => {
      const touched = vi.spyOn(globalThis, 'localStorage', 'get');
      const { unmount } = render(<Seeded />);
      await move();
      unmount();
      expect(touched).not.toHaveBeenCalled();
    });

    it('resumes an unseeded game, without reporting its past', async () => {
      const { unmount } = render(<Game {...options} storageKey="game" />);
      await move();
      const { setup } = JSON.parse(storedSave('game'));
      unmount();
      const onMove = vi.fn();
      render(<Game {...options} storageKey="game" onMove={onMove} />, { wrapper: StrictMode });
      expect(onMove).not.toHaveBeenCalled();
      await move();
      expect(movesIn('game')).toBe(2);
      expect(JSON.parse(storedSave('game')).setup).toEqual(setup);
    });

    it('opens a record that the first release stored', () => {
      const record = readFileSync(`packages/react/test/fixtures/${game.id}.v1.json`, 'utf8');
      const { save, stats } = JSON.parse(record);
      localStorage.setItem('game', record);
      vi.useFakeTimers();
      render(<Seeded storageKey="game" />).unmount();
      const kept = localStorage.getItem('game');
      // It was written again, so it was read as this game's own.
      expect(kept).not.toBe(record);
      expect(JSON.parse(kept).games[0].stats).toEqual(stats);
      expect(JSON.parse(storedSave('game'))).toEqual(JSON.parse(save));
    });

    it('resumes the time, and does not count a hidden tab', () => {
      vi.useFakeTimers();
      const hidden = vi.spyOn(document, 'hidden', 'get');
      const wait = (ms, isHidden) => {
        hidden.mockReturnValue(isHidden);
        fireEvent(document, new Event('visibilitychange'));
        act(() => vi.advanceTimersByTime(ms));
      };
      const { unmount } = render(<Game match={newMatch()} storageKey="game" />);
      wait(3000, false);
      wait(60_000, true);
      wait(1000, false);
      unmount();
      const [match, onEnd] = [newMatch(), vi.fn()];
      render(<Game match={match} storageKey="game" onEnd={onEnd} />);
      wait(2000, false);
      finish(match);
      expect(onEnd.mock.calls[0][0].stats.elapsedMs).toBe(6000);
    });

    it('keeps a finished game finished, with the same result', () => {
      const match = newMatch();
      const { unmount } = render(<Game match={match} storageKey="game" />);
      finish(match);
      const result = screen.getByRole('group', { name: 'Result' }).textContent;
      unmount();
      const onEnd = vi.fn();
      render(<Game match={newMatch()} storageKey="game" onEnd={onEnd} />);
      expect(screen.getByRole('group', { name: 'Result' }).textContent).toBe(result);
      expect(onEnd).not.toHaveBeenCalled();
    });

    it("adopts another tab's newer save before it plays", async () => {
      render(<Seeded storageKey="game" />);
      const other = render(<Seeded storageKey="game" />);
      await move(roots()[0]);
      // No storage event has come, so only a look before playing can have found the first move.
      await userEvent.click(moveButton(roots()[1], 1));
      expect(movesIn('game')).toBe(2);
      other.unmount();
      fireEvent(window, new Event('pagehide'));
      expect(movesIn('game')).toBe(2);
    });

    it('stays cleared when the host clears it, until a move is made', async () => {
      const { rerender, unmount } = render(<Seeded storageKey="game" />);
      await move();
      localStorage.clear();
      rerender(<Seeded key="afresh" storageKey="game" />);
      expect(movesIn('game')).toBe(0);
      localStorage.clear();
      fireEvent(window, new Event('pagehide'));
      expect(localStorage).toHaveLength(0);
      await move();
      unmount();
      expect(movesIn('game')).toBe(1);
    });

    it("never rewinds a host's match to an earlier stored point", () => {
      render(<Game match={newMatch()} storageKey="game" />).unmount();
      const match = newMatch();
      match.play(match.hint());
      render(<Game match={match} storageKey="game" />, { wrapper: StrictMode });
      expect([match.history.length, movesIn('game')]).toEqual([1, 1]);
    });

    it('leaves a stored game of other options alone until a move is made', async () => {
      const { unmount } = render(<Seeded seed="monday" storageKey="game" />);
      await move();
      await move();
      unmount();
      render(<Seeded seed="tuesday" storageKey="game" />);
      expect(movesIn('game')).toBe(2);
      await move();
      expect(movesIn('game')).toBe(1);
    });

    it.each([
      ['the getter', () => vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(blocked)],
      ['setItem', () => vi.spyOn(Storage.prototype, 'setItem').mockImplementation(blocked)],
    ])(
      'plays on when %s throws, and offers the save as a file that it can open',
      async (_, block) => {
        block();
        const { unmount } = render(<Seeded storageKey="game" />);
        await move();
        expect(screen.getByText('Your game could not be saved.')).toBeVisible();
        const clicked = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
        const download = () => {
          fireEvent.click(button('Download save'));
          return clicked.mock.contexts.at(-1).href;
        };
        const address = download();
        expect(roots()[0].outerHTML).not.toContain(address);
        const save = decodeURIComponent(address.slice(address.indexOf(',') + 1));
        expect(loadMatch(game, save).history).toHaveLength(1);

        unmount();
        render(<Seeded storageKey="game" />);
        await userEvent.upload(screen.getByLabelText('Open a save'), new File(['{'], 'bad.json'));
        await screen.findByText('That file is not a save of this game.');
        await userEvent.upload(screen.getByLabelText('Open a save'), new File([save], 'save.json'));
        await screen.findByText('Your game could not be saved.');
        expect(download()).toBe(address);
      },
    );

    it.each([
      ['cut short', (text) => text.slice(0, -9)],
      ['a newer record', (text) => text.replace(/"version":\d/, '"version":99')],
      ['an illegal move', (text) => text.replace('"moves":[]', '"moves":[{}]')],
      ["the host's own data", () => 'null'],
    ])('keeps text that is %s, and saves a new game beside it', async (_, damage) => {
      render(<Seeded storageKey="game" />).unmount();
      const damaged = damage(localStorage.getItem('game'));
      localStorage.setItem('game', damaged);
      const { unmount } = render(<Seeded storageKey="game" />, { wrapper: StrictMode });
      expect(screen.getByText(/could not be opened/)).toBeVisible();
      await move();
      unmount();
      render(<Seeded storageKey="game" />);
      await move();
      expect(localStorage.getItem('game')).toBe(damaged);
      expect(movesIn('game:next')).toBe(2);
    });
  });
}
