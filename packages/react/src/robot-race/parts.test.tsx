import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { connectSession, createRoom } from '@games/core/remote';
import { createRobotRaceSession } from '@games/core/robot-race';
import { RobotRace } from '@games/react/robot-race';
import * as Race from '@games/react/robot-race/parts';
import { socketTo } from '../../../core/test/network.js';
import { button, roots } from '../../test/embedding.js';

const DRIVE = [{ driver: 'player' }, {}];
const DUEL = [{ driver: 'player' }, { driver: 'player' }];
const rollsOf = (...steps) => steps.map((count) => ({ steps: count, facing: 'diagonal' }));

const status = () => screen.getByRole('status');
const grid = () => screen.getByRole('img', { name: /^A grid/ });
const result = () => screen.getByRole('group', { name: 'Result' });
const press = (name) => fireEvent.click(button(name));
const type = (key) => fireEvent.keyDown(roots()[0], { key });
const beat = () => act(() => void vi.advanceTimersToNextTimer());

describe('the keys', () => {
  it('shows r among them, and one press takes it back', () => {
    render(<RobotRace seed={1} robots={DUEL} />);
    press('Diag');
    const before = grid().getAttribute('aria-label');
    expect(screen.getByText(/^Keys: .* R for a new race$/)).toBeInTheDocument();
    type('r');
    expect(status()).toHaveTextContent(/^Artoo to steer.$/);
    press('Back to last game');
    expect(grid()).toHaveAccessibleName(before);
    press('How to play');
    expect(screen.getByRole('list', { name: 'Keys' })).toHaveTextContent(
      '↑ UpD Diag→ RightH HintZ UndoR New race',
    );
  });

  it('hints with h and undoes with z, which reads as one undo against a rival', () => {
    vi.useFakeTimers();
    const onEnd = vi.fn();
    render(<RobotRace size={3} robots={DRIVE} rolls={rollsOf(2, 2)} seed={1} onEnd={onEnd} />);
    type('h');
    expect(status()).toHaveTextContent('The best facing is Diag.');
    type('ArrowUp');
    beat();
    type('z');
    expect(grid()).toHaveAccessibleName(/Artoo \(1,1\).*Detoo \(1,1\)/);
    type('d');
    press('Skip to the end');
    expect(result()).toHaveTextContent('1 hint · 1 move taken back');
    expect(onEnd.mock.calls[0][0].stats.undos).toBe(1);
  });

  it('leaves to the page those that the host turns off', () => {
    const controls = { hint: false, undo: false, next: false, restart: false };
    render(<RobotRace robots={DUEL} controls={controls} />);
    press('Diag');
    expect(['h', 'z', 'r'].map(type)).toEqual([true, true, true]);
  });
});

it('answers after a reload that came before the rival could', () => {
  vi.useFakeTimers();
  const card = <RobotRace seed={1} robots={DRIVE} storageKey="race" />;
  const { unmount } = render(card);
  press('Diag');
  unmount();
  render(card);
  act(() => void vi.advanceTimersByTime(600));
  expect(status()).toHaveTextContent(/^Detoo rolls.*Artoo to steer.$/);
});

it('numbers two robots of one name, but not in the form', () => {
  const sam = { name: 'Sam', facing: 'diagonal' };
  render(<RobotRace size={3} robots={[sam, sam]} rolls={rollsOf(2, 1, 1)} />);
  press('Skip to the end');
  expect(result()).toHaveTextContent('Sam 1 arrived first.Sam 2 has more points.');
  expect(screen.getByRole('log')).toHaveTextContent('Sam 2 (2,2) Diag 6 points');
  press('Settings');
  expect(screen.getByRole('textbox', { name: 'Second robot' })).toHaveValue('Sam');
});

it('says in the log why points dropped', () => {
  render(<RobotRace robots={[{}, { facing: 'up' }]} rolls={rollsOf(2, 2)} />);
  press('Step');
  press('Step');
  expect(screen.getByRole('log')).toHaveTextContent(
    'Move!Detoo rolls 2 and bumps at (1,3): −4.Artoo (1,3) Diag 6 pointsDetoo (1,1) Diag -2 points',
  );
});

it('tells a screen reader each round and the ending in whole sentences', () => {
  render(<RobotRace size={3} robots={DUEL} rolls={rollsOf(1, 2, 1)} />);
  press('Diag');
  press('Diag');
  expect(status()).toHaveTextContent(
    'Detoo rolls 2 to (3,3): +6. Artoo (2,2) Diag 6 points. Detoo (3,3) Diag 8 points. Detoo has reached the goal (8 points). Artoo to steer.',
  );
  press('Diag');
  expect(status()).toHaveTextContent(
    'Game over! Detoo arrived first. Artoo has more points. Artoo: 12. Detoo: 8. 2 rounds.',
  );
});

it("plays in a host's layout, with the host's own hint button and the log as a panel", () => {
  function Advice() {
    const session = Race.useSession();
    return <button onClick={() => session.send({ type: 'hint' })}>Advise</button>;
  }
  render(
    <Race.Root size={3} robots={DUEL} rolls={rollsOf(1, 1)}>
      <Race.Board />
      <Race.Status />
      <Race.Tools />
      <Race.LogPanel />
      <Advice />
    </Race.Root>,
  );
  press('Advise');
  expect(status()).toHaveTextContent('The best facing is Diag.');
  fireEvent.click(within(grid()).getAllByText('+3')[0]);
  type('d');
  press('Race log');
  expect(screen.getByRole('log')).toHaveTextContent('Artoo (1,2) Diag 5 points');
});

it('lets each friend in a room steer in turn, and tells the ending from their side', async () => {
  const host = createRobotRaceSession({ options: { size: 3, robots: DUEL, rolls: rollsOf(2, 2) } });
  await host.start();
  const room = createRoom(host);
  const [first, second, watcher] = [0, 1, undefined].map((seat) => {
    const session = connectSession(() => socketTo(room, seat));
    onTestFinished(() => act(session.stop));
    return within(render(<RobotRace session={session} />).container);
  });
  const diag = (guest) => guest.getByRole('button', { name: 'Diag' });
  const steer = async (guest) => {
    await waitFor(() => expect(diag(guest)).not.toHaveAttribute('aria-disabled'));
    fireEvent.click(diag(guest));
  };

  expect(await second.findByRole('group', { name: 'Detoo' })).toHaveTextContent('You');
  expect(diag(second)).toHaveAttribute('aria-disabled', 'true');
  await watcher.findByRole('group', { name: 'Detoo' });
  expect(watcher.queryByRole('button', { name: /Diag|Step|Speed|Settings/ })).toBeNull();
  await steer(first);
  await steer(second);

  const ending = (guest) => guest.findByRole('group', { name: 'Result' });
  expect(await ending(first)).toHaveTextContent(/^You win!Artoo arrived first./);
  expect(await ending(second)).toHaveTextContent(/^You lose.Artoo arrived first./);
  expect(await ending(watcher)).toHaveTextContent(/^Artoo arrived first./);
  fireEvent.click(first.getByRole('button', { name: 'Review' }));
  expect(await first.findByText('Artoo steered perfectly, and won.')).toBeVisible();
});
