import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { createPortal } from 'react-dom';
import { describe, expect, it, vi } from 'vitest';
import * as Parts from '@games/react/hangman/parts';
import { button } from '../../../test/embedding.js';
import { OnDemand } from '../on-demand.js';

const word = () => screen.getByRole('img', { name: /^Secret word/ });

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
        status: 'won',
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

it("does not blame the browser when a host's storage fails", async () => {
  const storage = { getItem: async () => null, setItem: () => Promise.reject(new Error('503')) };
  render(
    <Parts.Root storage={storage} storageKey="game">
      <Parts.Notice />
    </Parts.Root>,
  );
  expect(await screen.findByRole('alert')).toHaveTextContent(/^Your game could not be saved\.$/);
});
