import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createMatch } from '@games/core/engine';
import { connectSession, createRoom } from '@games/core/remote';
import { createSnowQuestSession, snowQuest } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react/snow-quest';
import * as Parts from '@games/react/snow-quest/parts';
import { socketTo } from '../../../core/test/network.js';
import { button, finish, roots, translatePage } from '../../test/embedding.js';

const group = (name) => screen.getByRole('group', { name });
const reply = () => screen.getByRole('log').lastElementChild;
const announced = () => screen.getByRole('status');
const turns = () => Number(screen.getByText('Turns').nextSibling.textContent);
const slider = () => screen.getByRole<HTMLInputElement>('slider');
const newMatch = () => createMatch(snowQuest, { seed: 1 });

function say(...commands) {
  const field = screen.getByRole('textbox');
  for (const value of commands) {
    fireEvent.change(field, { target: { value } });
    fireEvent.keyDown(field, { key: 'Enter' });
  }
}

function freeze() {
  while (roots()[0].dataset.state === 'playing') say('wait');
}

describe('the parts', () => {
  it('play with only a transcript and a prompt', () => {
    render(
      <Parts.Root seed={1}>
        <Parts.Transcript />
        <Parts.Prompt />
      </Parts.Root>,
    );
    say('take letter');
    expect(reply()).toHaveTextContent('take letter');
    expect(screen.queryByRole('img')).toBeNull();
  });

  it.each([
    'Backpack',
    'Board',
    'Figures',
    'Header',
    'Journal',
    'Music',
    'Pad',
    'Prompt',
    'Status',
    'Tools',
    'Transcript',
  ])('give %s a ref, a class, attributes and children, with no other part', (name) => {
    const [Part, ref] = [Parts[name], createRef<HTMLElement>()];
    render(
      <Parts.Root seed={1}>
        <Part ref={ref} className="mine" id="x">
          Ours
        </Part>
      </Parts.Root>,
    );
    expect(ref.current.matches(`#x.mine[data-part=${name.toLowerCase()}]`)).toBe(true);
    expect(ref.current).toHaveTextContent('Ours');
  });

  it("tell and count a hint from the host's own button", async () => {
    let session;
    function Nudge() {
      session = Parts.useSession();
      return <button onClick={() => session.send({ type: 'hint' })}>Nudge</button>;
    }
    render(
      <Parts.Root seed={1}>
        <Parts.Transcript />
        <Nudge />
      </Parts.Root>,
    );
    await userEvent.click(button('Nudge'));
    expect(reply()).toHaveTextContent('› hint');
    expect(session.state.stats.hints).toBe(1);
  });

  it('play a remote session, which a spectator can only watch', async () => {
    const served = createSnowQuestSession({ options: { seed: 1 } });
    await served.start();
    const room = createRoom(served);
    const [player, watcher] = [0, undefined].map((seat) => {
      const session = connectSession(() => socketTo(room, seat));
      onTestFinished(() => act(session.stop));
      return within(render(<SnowQuest session={session} />).container);
    });
    await userEvent.type(await player.findByRole('textbox'), 'take letter{Enter}');
    for (const guest of [player, watcher]) {
      await waitFor(() => expect(guest.getByRole('log')).toHaveTextContent('› take letter'));
    }
    expect(watcher.queryByRole('textbox')).toBeNull();
    expect(watcher.queryByRole('button', { name: /North|Save|Restore/ })).toBeNull();
    fireEvent.change(watcher.getByRole('slider'), { target: { value: 10 } });
    expect([player, watcher].map((guest) => guest.getByRole('slider').value)).toEqual(['50', '10']);
  });
});

describe('a death', () => {
  it('is warned of, and then shows its cause with the cold at its worst', () => {
    render(<SnowQuest seed={1} />);
    const cold = screen.getByRole('meter', { name: 'Cold' });
    while (cold.ariaValueNow !== cold.ariaValueMax) say('wait');
    say('help');
    expect(screen.getByText('One more turn outdoors costs a heart.')).toBeVisible();
    freeze();
    expect(group('Result')).toHaveAccessibleDescription(/Winter wins You froze to death. 0\/100/);
    expect(announced()).toHaveTextContent(/The End: .* You scored 0 of 100 points/);
    expect(cold.ariaValueNow).toBe(cold.ariaValueMax);
    expect(within(group('Result')).queryByRole('button', { name: 'Restore' })).toBeNull();
  });

  it('keeps the good save, offers it, and counts its use in the result', async () => {
    const [user, match] = [userEvent.setup(), newMatch()];
    render(<SnowQuest match={match} />);
    say('take letter', 'save');
    freeze();
    say('save');
    expect(announced()).toHaveTextContent('The game is over, so nothing was saved.');
    await user.click(button('Restore', group('Result')));
    expect(turns()).toBe(1);
    finish(match);
    expect(group('Result')).toHaveTextContent('0 hints · 1 restore');
    fireEvent.click(button('Copy result'));
    expect(await navigator.clipboard.readText()).toMatch('1 restore');
  });
});

it('lists the deeds in the journal after a win', () => {
  const match = newMatch();
  render(<SnowQuest match={match} />);
  finish(match);
  expect(group('Journal')).toHaveTextContent('+5 Catching a fish');
  expect(group('Journal')).not.toHaveTextContent('Talk to people');
});

it.each([
  [['restore'], 'Back to before the restore'],
  [['restart', 'yes'], 'Back to last game'],
])('brings the game back after %j', async (commands, name) => {
  render(<SnowQuest seed={1} />);
  say('save', 'take letter', 'wait', ...commands);
  expect(turns()).toBe(0);
  await userEvent.click(button(name));
  expect(turns()).toBe(2);
});

it('says so when storage will not take a save', () => {
  render(<SnowQuest seed={1} storageKey="game" />);
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  say('save');
  expect(reply()).toHaveTextContent('could not be stored');
  expect(announced()).toHaveTextContent('could not be stored');
});

it("keeps a paused journey's chip and the volume through a reload", () => {
  const { unmount } = render(<SnowQuest seed={1} storageKey="game" volume={0.8} />);
  fireEvent.change(slider(), { target: { value: 25 } });
  const chip = () => within(group('Things to do')).queryByRole('button', { name: /^Continue/ });
  for (const square of ['A1', 'E5', 'A5', 'E1']) if (!chip()) say(`go to ${square}`);
  const label = chip().textContent;
  unmount();
  render(<SnowQuest seed={1} storageKey="game" volume={0.8} />);
  expect(chip()).toHaveTextContent(label);
  expect(slider().value).toBe('25');
});

it('stays true under a page translator, which is kept from the art, the map and commands', () => {
  const matches = [newMatch(), newMatch()];
  for (const match of matches) render(<SnowQuest match={match} />);
  const [translated, plain] = roots();
  for (const value of ['map', 'take let', 'take letter', 'save', 'n', 'e', 'restore', 'undo']) {
    for (const root of roots()) {
      const field = within(root).getByRole('textbox');
      for (const typed of [value.slice(0, 2), value]) {
        translatePage(translated);
        fireEvent.change(field, { target: { value: typed } });
      }
      translatePage(translated);
      fireEvent.keyDown(field, { key: 'Enter' });
    }
    expect(translated.textContent).toBe(plain.textContent);
  }
  expect(translated.querySelector('[role=img] font')).toBeNull();
});
