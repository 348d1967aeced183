import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { createMatch } from '@games/core/engine';
import { raceOdds, racePercents, robotRace, robotRaceLabels } from '@games/core/robot-race';
import { RobotRace } from '@games/react/robot-race';
import { button, describeEmbedding, englishIn, pseudoLabels, roots } from '../../test/embedding.js';

vi.mock('@games/core/robot-race', async (original) => {
  const core = await original();
  return { ...core, racePercents: vi.fn(core.racePercents) };
});

const WATCH = [{}, {}];
const DRIVE = [{ driver: 'player' }, {}];
const rollsOf = (text) =>
  text.split(', ').map((roll) => ({ steps: Number(roll[0]), facing: roll.slice(2) }));

const status = () => screen.getByRole('status');
const grid = () => screen.getByRole('img', { name: /^A grid/ });
const odds = () => screen.getByRole('img', { name: /^Chance to get home first/ });
const log = () => [...screen.getByRole('log').querySelectorAll('li p')].map((p) => p.textContent);
const field = (name) => screen.getByRole('textbox', { name });
const choose = (name, choice) =>
  userEvent.selectOptions(screen.getByRole('combobox', { name }), choice);
const press = (name) => fireEvent.click(button(name));
const beat = () => act(() => void vi.advanceTimersToNextTimer());

/** Renders a race on a fake clock, and returns the moves that it reports. */
function timed(props) {
  vi.useFakeTimers();
  const moves = [];
  render(<RobotRace seed={1} onMove={({ move }) => moves.push(move)} {...props} />);
  return moves;
}

describeEmbedding({
  Game: RobotRace,
  game: robotRace,
  options: { robots: WATCH },
  moveButton: (root) => button('Step', root),
  badProps: [
    [{ size: 2 }, /size.*3 to 12.*2/],
    [{ robots: [{}] }, /robots.*a list of 2/],
    [{ robots: [{ name: '' }, {}] }, /robots\[0\].name/],
  ],
});

describe('the set-up form', () => {
  it('is filled in, and starts a race that runs by itself', () => {
    const moves = timed({ seed: undefined });
    expect(status()).toHaveTextContent('Welcome to the Robot Game Simulator!');
    expect(field('First robot')).toHaveValue('Artoo');
    expect(field('Second robot')).toHaveValue('Detoo');
    expect(button('Watch')).toHaveAttribute('aria-pressed', 'true');
    press('Start the race');
    expect(status()).toHaveTextContent('Simulation started!');
    beat();
    beat();
    expect(moves).toEqual(['roll', 'roll']);
  });

  it("shows its choices on the grid, and races them with the seed's dice", async () => {
    const onEnd = vi.fn();
    render(<RobotRace seed="monday" onEnd={onEnd} />);
    await choose('Facing of the second robot', 'Diag');
    await choose('Grid', '5 × 5');
    expect(grid()).toHaveAccessibleName(/5 by 5.*Detoo \(1,1\) Diag 2 points/);
    await userEvent.clear(field('First robot'));
    await userEvent.keyboard(' Rusty {Enter}');
    expect(button('Pause')).toHaveFocus();
    press('Skip to the end');
    const robots = [{ name: 'Rusty' }, { facing: 'diagonal' }];
    expect(onEnd.mock.calls[0][0].match.setup).toEqual(
      robotRace.setup({ seed: 'monday', size: 5, robots }),
    );
  });

  it.each([
    ['Watch', 'Dice', 'Dice'],
    ['Play against the dice', 'Player', 'Dice'],
    ['Play against the perfect driver', 'Player', 'Perfect'],
    ['Two players', 'Player', 'Player'],
  ])('offers %s: %s and %s', (mode, first, second) => {
    render(<RobotRace />);
    press(mode);
    press('Start the race');
    expect(screen.getByRole('group', { name: 'Artoo' })).toHaveTextContent(first);
    expect(screen.getByRole('group', { name: 'Detoo' })).toHaveTextContent(second);
  });

  it.each(['', '   ', 'x'.repeat(41)])('refuses the name %j, and loses nothing', (value) => {
    render(<RobotRace />);
    fireEvent.change(field('First robot'), { target: { value: '🤖'.repeat(40) } });
    fireEvent.change(field('Second robot'), { target: { value } });
    press('Start the race');
    expect(screen.getByRole('alert')).toHaveTextContent('A name needs 1 to 40 characters.');
    expect(field('Second robot')).toBeInvalid();
    expect(field('Second robot')).toHaveFocus();
    expect(field('First robot')).toHaveValue('🤖'.repeat(40));
  });

  it('is skipped by a resumed race, and comes back through the settings', async () => {
    const { unmount } = render(<RobotRace storageKey="race" />);
    press('Two players');
    press('Start the race');
    press('Diag');
    unmount();
    render(<RobotRace storageKey="race" />);
    expect(screen.queryByRole('textbox')).toBeNull();
    expect(status()).toHaveTextContent('Detoo to steer.');
    press('Settings');
    expect(button('Two players')).toHaveAttribute('aria-pressed', 'true');
    expect(screen.getByRole('combobox', { name: /first robot/ })).toHaveValue('up');
    press('Play against the dice');
    await userEvent.click(button('Start the race'));
    expect(status()).toHaveTextContent(/^Artoo to steer.$/);
    expect(button('Diag')).toHaveFocus();
  });

  it('shows a name with markup as text', () => {
    const name = '<img src=x onerror=alert(1)>';
    render(<RobotRace seed={1} />);
    fireEvent.change(field('First robot'), { target: { value: name } });
    press('Start the race');
    press('Skip to the end');
    expect(log()[1]).toContain(`${name} (`);
    expect(screen.getByRole('group', { name: 'Result' })).toHaveTextContent(name);
    expect(document.querySelector('img')).toBeNull();
  });
});

describe('a race to watch', () => {
  it('logs the worked example', () => {
    const rolls = rollsOf('2 right, 1 diagonal, 1 up, 2 right, 3 diagonal, 1 right');
    render(<RobotRace robots={WATCH} rolls={rolls} />);
    press('Step');
    expect(status()).toHaveTextContent('Artoo rolls 2 to (1,3): +4.');
    expect(screen.getByRole('img', { name: 'The die shows 2' })).toBeVisible();
    for (let turn = 1; turn < 6; turn++) press('Step');
    expect(log()).toEqual([
      ...['Move!', 'Artoo (1,3) Right 6 points', 'Detoo (2,1) Diag 5 points', 'Artoo ahead!'],
      ...['Move!', 'Artoo (2,3) Up 11 points', 'Detoo (4,3) Right 12 points', 'Detoo ahead!'],
      ...['Move!', 'Artoo (2,6) Diag 19 points', 'Detoo (5,3) Right 20 points'],
      'Both are at the same distance from the goal!',
    ]);
    expect(status()).toHaveTextContent('Both are at the same distance from the goal!');
    const detoo = within(screen.getByRole('group', { name: 'Detoo' }));
    expect(detoo.getByRole('img', { name: '20 points' })).toBeVisible();
  });

  it.each([
    ['1 up, 1 up', 'Detoo rolls 1 and bumps at (1,2): −3.', '−3'],
    ['1 up, 3 up', 'Detoo rolls 3, off the grid, and stays.', 'Off the grid'],
  ])('acts out %s', (rolls, said, shown) => {
    render(<RobotRace size={3} robots={[{}, { facing: 'up' }]} rolls={rollsOf(rolls)} />);
    press('Step');
    press('Step');
    expect(status()).toHaveTextContent(said);
    expect(within(grid()).getByText(shown)).toBeVisible();
  });

  it.each([
    ['2 up, 1 diagonal, 1 up', 'Artoo arrived first.Detoo has more points.Artoo: 8 · Detoo: 12'],
    ['2 up, 2 up', 'Artoo arrived first.The points are tied.Artoo: 8 · Detoo: 8 · 1 round'],
  ])('names the first home and the most points after %s', (rolls, result) => {
    const robots = [{ facing: 'diagonal' }, { facing: 'diagonal' }];
    render(<RobotRace size={3} robots={robots} rolls={rollsOf(rolls)} />);
    press('Skip to the end');
    expect(screen.getByRole('group', { name: 'Result' })).toHaveTextContent(result);
    expect(log()).toContain('Artoo has reached the goal (8 points)');
    expect(status()).toHaveTextContent('Game over!');
  });

  it.each([3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('finishes at size %i', (size) => {
    render(<RobotRace seed={size} size={size} robots={[{ driver: 'perfect' }, {}]} />);
    press('Skip to the end');
    expect(grid()).toHaveAccessibleName(
      new RegExp(`Artoo \\(${size},${size}\\).*Detoo \\(${size},${size}\\)`),
    );
  });

  it('plays, pauses and speeds up', () => {
    const moves = timed({ robots: WATCH });
    const timeOfBeat = () => {
      const before = Date.now();
      beat();
      return Date.now() - before;
    };
    press('Play');
    expect(timeOfBeat()).toBeGreaterThan(700);
    press('Speed 1×');
    press('Speed 2×');
    expect(timeOfBeat()).toBeLessThan(300);
    press('Pause');
    beat();
    expect(moves).toHaveLength(3);
  });

  it('waits while the tab is hidden or a panel covers the grid', () => {
    const moves = timed({ robots: WATCH });
    press('Play');
    const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    beat();
    hidden.mockReturnValue(false);
    press('How to play');
    beat();
    expect(moves).toHaveLength(1);
    press('Close');
    act(() => void vi.advanceTimersByTime(1200));
    expect(moves).toHaveLength(2);
  });

  it('announces only the start, the first home and the end while it runs', () => {
    timed({ robots: WATCH });
    press('Play');
    const said = new Set();
    while (roots()[0].dataset.state === 'playing') {
      said.add(status().textContent);
      beat();
    }
    expect([...said]).toEqual(['Simulation started!', expect.stringMatching(/reached the goal/)]);
    expect(screen.getByRole('log')).toHaveAttribute('aria-live', 'off');
    expect(vi.getTimerCount()).toBe(0);
  });

  it('stops skipping when the host restarts the race at its end', () => {
    const onEnd = vi.fn(({ match }) => match.restart());
    render(<RobotRace robots={WATCH} onEnd={onEnd} />);
    press('Skip to the end');
    expect(onEnd).toHaveBeenCalledOnce();
  });

  it('shows the live odds, but works out none for the placeholder', () => {
    racePercents.mockClear();
    renderToString(<RobotRace robots={WATCH} />);
    expect(racePercents).not.toHaveBeenCalled();
    const match = createMatch(robotRace, { seed: 1 });
    render(<RobotRace match={match} />);
    press('Step');
    const percent = Math.round(raceOdds(match.view)[0] * 100);
    expect(odds()).toHaveAccessibleName(new RegExp(`Artoo: ${percent}%. Detoo: ${100 - percent}%`));
  });
});

describe('a race to drive', () => {
  it('waits for the player, whose rival then answers once', () => {
    const moves = timed({ robots: DRIVE });
    beat();
    press('Right');
    press('Up');
    expect(moves).toEqual(['right']);
    beat();
    beat();
    expect(moves).toEqual(['right', 'roll']);
    expect(status()).toHaveTextContent(/^Detoo rolls.*Artoo to steer.$/);
  });

  it("describes each facing's three landing squares, and steers by a click on one", () => {
    render(
      <RobotRace
        size={3}
        robots={[{ driver: 'player' }, { driver: 'player' }]}
        rolls={rollsOf('1 up, 2 up')}
      />,
    );
    press('Up');
    expect(button('Up')).toHaveAccessibleDescription(
      'A roll of 1: a bump at (1,2), −3. Of 2: (1,3), +4. Of 3: Off the grid.',
    );
    fireEvent.click(within(grid()).getAllByText('+3')[0]);
    expect(status()).toHaveTextContent('Detoo rolls 2 to (3,1): +4.');
  });

  it.each([
    ['ArrowUp', 'up'],
    ['ArrowRight', 'right'],
    ['d', 'diagonal'],
    ['PageUp', 'diagonal'],
  ])('steers with %s, but not from the log', (key, facing) => {
    const moves = timed({ robots: DRIVE });
    act(() => screen.getByRole('log').focus());
    expect(fireEvent.keyDown(document.activeElement, { key })).toBe(true);
    act(() => roots()[0].focus());
    expect(fireEvent.keyDown(document.activeElement, { key })).toBe(false);
    expect(moves).toEqual([facing]);
  });

  it('hints without moving, and counts one hint a turn', () => {
    const moves = timed({ robots: DRIVE, storageKey: 'race' });
    press('Hint');
    press('Hint');
    const best = createMatch(robotRace, { seed: 1, robots: DRIVE }).hint();
    expect(status()).toHaveTextContent(`The best facing is ${robotRaceLabels[best]}.`);
    expect(moves).toEqual([]);
    expect(JSON.parse(localStorage.getItem('race')).games[0].stats.hints).toBe(1);
  });

  it("undoes back to the player's last decision", () => {
    timed({ robots: [{}, { driver: 'player' }] });
    beat();
    expect(button('Undo')).toHaveAttribute('aria-disabled', 'true');
    const before = grid().getAttribute('aria-label');
    press('Diag');
    beat();
    press('Undo');
    beat();
    expect(grid()).toHaveAccessibleName(before);
  });

  it('hides the aids that the host turns off', () => {
    render(<RobotRace robots={DRIVE} controls={{ hint: false, undo: false }} />);
    expect(screen.queryByRole('button', { name: /Hint|Undo/ })).toBeNull();
  });

  it("moves a host's match only when the user asks", () => {
    const match = createMatch(robotRace, { seed: 1, robots: [{}, { driver: 'player' }] });
    const moves = timed({ match });
    beat();
    expect(moves).toEqual([]);
    press('Play');
    act(() => void match.play('up'));
    beat();
    expect(moves).toEqual(['roll', 'up']);
    press('Step');
    press('Right');
    beat();
    expect(moves).toEqual(['roll', 'up', 'roll', 'right', 'roll']);
  });

  it('is finished by keyboard alone, and r deals the next race', async () => {
    render(<RobotRace seed={1} size={3} />);
    const tabTo = async (name) => {
      while (document.activeElement !== button(name)) await userEvent.tab();
    };
    await tabTo('Two players');
    await userEvent.keyboard('{Enter}');
    await tabTo('Start the race');
    await userEvent.keyboard('{Enter}');
    for (let turn = 0; turn < 60 && roots()[0].dataset.state === 'playing'; turn++) {
      await userEvent.keyboard(['d', '{ArrowUp}', '{ArrowRight}'][turn % 3]);
    }
    expect(screen.getByRole('group', { name: 'Result' })).toHaveFocus();
    await userEvent.keyboard('r');
    expect(status()).toHaveTextContent(/^Artoo to steer.$/);
  });
});

describe('a translation', () => {
  const labels = { ...pseudoLabels(robotRaceLabels), hint: 'Подсказка' };

  it('leaves no English in the form or the panels', () => {
    render(<RobotRace labels={labels} />);
    fireEvent.change(screen.getAllByRole('textbox')[0], { target: { value: '' } });
    fireEvent.keyDown(screen.getAllByRole('textbox')[0], { key: 'Enter' });
    expect(screen.getByRole('alert')).toHaveTextContent(labels.badName);
    expect(englishIn(roots()[0])).toEqual([]);
    fireEvent.change(screen.getAllByRole('textbox')[0], { target: { value: 'ж' } });
    fireEvent.keyDown(screen.getAllByRole('textbox')[0], { key: 'Enter' });
    for (const panel of ['settings', 'howToPlay']) {
      fireEvent.click(screen.getByTitle(labels[panel]));
      expect(englishIn(roots()[0])).toEqual([]);
    }
  });

  it('leaves no English in any turn of a race, the default names included', () => {
    const robots = [{ driver: 'player' }, { driver: 'perfect' }];
    const match = createMatch(robotRace, { seed: 5, size: 4, robots });
    timed({ match, labels });
    press(labels.hint);
    expect(status()).toHaveTextContent(labels.hintFacing.slice(0, 12));
    while (match.view.status === 'playing') {
      expect(englishIn(roots()[0])).toEqual([]);
      act(() => void match.play(match.hint()));
    }
    expect(englishIn(roots()[0])).toEqual([]);
  });
});
