import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { createMatch } from '@games/core/engine';
import { robotRace, robotRaceLabels } from '@games/core/robot-race';
import { RobotRace } from '@games/react/robot-race';
import { button, englishIn, pseudoLabels, roots } from '../../test/embedding.js';
import './review-body.js';

const review = () => screen.getByRole('group', { name: 'Review' });
const grid = () => screen.getByRole('img', { name: /^A grid/ });
const press = (name) => fireEvent.click(button(name));

/** Reviews a race on a grid of 3. Turns are written as `up 1`; best play finishes the race. */
async function openReview(turns, { driver = 'player', labels = undefined } = {}) {
  const pairs = turns.split(', ').map((turn) => turn.split(' '));
  const rolls = pairs.map(([, steps]) => ({ steps: Number(steps), facing: 'diagonal' }));
  const robots = [{ driver }, { facing: 'diagonal' }];
  const match = createMatch(robotRace, { seed: 1, size: 3, robots, rolls });
  for (const [move] of pairs) match.play(move);
  while (match.view.status === 'playing') match.play(match.hint());
  render(<RobotRace match={match} labels={labels} />);
  press(labels?.review ?? 'Review');
  await screen.findByRole('table');
}

it.each([
  ['diagonal 2', 'Artoo steered perfectly, and won.'],
  ['diagonal 3, roll 2', 'Artoo steered perfectly, and the dice lost it.'],
  ['up 2, roll 3, right 2', 'Artoo won despite a costly turn in round 1.'],
  ['up 1, roll 2', 'Artoo lost more by the dice than by steering. The worst blow came in round 1.'],
  [
    'up 2, roll 3, up 1, roll 3, up 1, roll 2',
    'Artoo lost after 3 costly turns, the worst in round 1.',
  ],
])('leads the review of %s with "%s"', async (turns, sentence) => {
  await openReview(turns);
  expect(review()).toHaveTextContent(`Review${sentence}`);
});

it('says what steering cost and what the dice did, and opens on the greater', async () => {
  const robots = [{ driver: 'player' }, { driver: 'perfect' }];
  const match = createMatch(robotRace, { seed: 's209', robots });
  while (match.view.status === 'playing') {
    const { turn, round, firstHome } = match.view;
    match.play(turn || firstHome !== null ? match.hint() : round === 3 ? 'up' : 'diagonal');
  }
  render(<RobotRace match={match} />);
  press('Review');
  await screen.findByRole('table');
  expect(review()).toHaveTextContent('lost more by the dice than by steering');
  expect(review()).toHaveTextContent('Effect on the chance: steering −21%, dice −45%');
  expect(review()).toHaveTextContent('Round 5: Detoo rolled 3, and the chance fell from 40% to 0%');
  press('Round 3');
  expect(review()).toHaveTextContent(/Round 3: Diag gave a chance of 79%, and Up only \d+%/);
});

it('marks the worst luck of a robot that does not steer', async () => {
  await openReview('roll 3, roll 2', { driver: 'dice' });
  expect(review()).toHaveTextContent(
    'Artoo only follows the dice, whose worst blow came in round 1.',
  );
  expect(review()).toHaveTextContent(/Detoo rolled 2, and the chance fell from \d+% to 0%./);
  expect(screen.getAllByRole('button', { name: /^Round/ })).toHaveLength(1);
});

it('shows the position before a costly turn with the better facing, and has a table', async () => {
  await openReview('up 2, roll 3, up 1, roll 2');
  expect(button('Round 2')).toBePressed();
  press('Round 1');
  expect(review()).toHaveTextContent('Round 1: Diag gave a chance of 70%, and Up only 52%.');
  expect(grid()).toHaveAccessibleName(/Artoo \(1,1\)/);
  press('Round 2');
  expect(review()).toHaveTextContent(/Round 2: Right gave a chance of \d+%, and Up only \d+%./);
  expect(grid()).toHaveAccessibleName(/Artoo \(1,3\).*Detoo \(1,1\)/);
  expect(grid()).toHaveTextContent('+5');
  expect(screen.getAllByRole('row').map((row) => row.textContent)).toEqual([
    'RoundRobotFacingBestRollChance that Artoo gets home first',
    expect.stringMatching(/^1ArtooUpDiag2\d+%$/),
    expect.stringMatching(/^1DetooDiag3\d+%$/),
    expect.stringMatching(/^2ArtooUpRight1\d+%$/),
    '2DetooDiag20%',
  ]);
  press('Close');
  expect(grid()).toHaveAccessibleName(/Artoo \(3,3\).*Detoo \(3,3\)/);
});

it('tells a lone player of a loss as soon as it is settled, and counts their own rounds', () => {
  const rolls = [3, 2, 1, 1].map((steps) => ({ steps, facing: 'diagonal' }));
  const robots = [{ driver: 'player' }, { facing: 'diagonal' }];
  const match = createMatch(robotRace, { size: 3, robots, rolls });
  render(<RobotRace match={match} />);
  act(() => void ['up', 'roll'].forEach(match.play));
  expect(screen.getByRole('status')).toHaveTextContent(/^You lose\./);
  act(() => void ['diagonal', 'diagonal'].forEach(match.play));
  expect(screen.getByRole('group', { name: 'Result' })).toHaveTextContent(/^You lose.*3 rounds/);
});

it('tells a lone player of a win while the rival still races, and leaves out its rounds', () => {
  const rolls = [2, 3, 3, 2].map((steps) => ({ steps, facing: 'diagonal' }));
  const robots = [{ driver: 'player' }, { facing: 'diagonal' }];
  render(<RobotRace size={3} robots={robots} rolls={rolls} />);
  press('Diag');
  expect(screen.getByRole('status')).toHaveTextContent(/^You win!/);
  press('Skip to the end');
  expect(screen.getByRole('group', { name: 'Result' })).toHaveTextContent(/^You win!.*1 round/);
});

it('has no English left under a translation', async () => {
  await openReview('up 1, roll 2', { labels: { ...pseudoLabels(robotRaceLabels), review: '①' } });
  expect(englishIn(roots()[0])).toEqual([]);
});
