import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, it } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { createMatch } from '@games/core/engine';
import { snowQuest } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react/snow-quest';
import '@games/react/styles.css';

afterEach(cleanup);

const prompt = () => screen.getByRole('textbox');
const box = (element) => element.getBoundingClientRect();
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** How much of an element shows, through the window and any box that scrolls. */
const shown = (element) =>
  new Promise((done) => {
    const observer = new IntersectionObserver(([entry]) => {
      done(entry.intersectionRatio);
      observer.disconnect();
    });
    observer.observe(element);
  });

function onLongPage(props) {
  const filler = <div style={{ height: 2000 }} />;
  render(
    <>
      {filler}
      <SnowQuest {...props} />
      {filler}
    </>,
  );
}

it.each([
  ['from the start', 180],
  ['when a keyboard comes up', 360],
])('shows the prompt and the last reply in a window of 640 by 180, %s', async (_, height) => {
  await page.viewport(640, height);
  onLongPage({ seed: 1 });
  await userEvent.click(prompt());
  await page.viewport(640, 180);
  for (const command of ['take letter', 'inventory', 'help']) {
    await userEvent.keyboard(`${command}{Enter}`);
    await painted();
    const reply = screen.getByRole('log').lastElementChild;
    expect(await shown(prompt())).toBeGreaterThan(0.98);
    expect(await shown(reply.lastElementChild.firstElementChild)).toBeGreaterThan(0.98);
  }
});

it("never scrolls the host's page in 500 turns", async () => {
  // Wide enough for a reply to four commands to show whole.
  await page.viewport(700, 740);
  const match = createMatch(snowQuest, { seed: 1 });
  match.play({ verb: 'take', thing: 'letter' });
  while (match.view.mood !== 'shelter') match.play(match.hint());
  onLongPage({ match });
  scrollTo(0, 1700);
  const [field, log, start] = [prompt(), screen.getByRole('log'), match.view.turns];
  for (let turn = 0; turn < 500; turn += 4) {
    fireEvent.change(field, { target: { value: 'drop letter. take letter. '.repeat(2) } });
    fireEvent.keyDown(field, { key: 'Enter' });
    if (turn % 100 === 96) await painted();
  }
  expect(match.view.turns).toBe(start + 500);
  expect(scrollY).toBe(1700);
  expect(box(log.lastElementChild).bottom).toBeCloseTo(box(log).bottom, -1);
});

it('opens a long reply at its start, and pages through it', async () => {
  await page.viewport(360, 740);
  render(<SnowQuest seed={1} />);
  await userEvent.type(prompt(), 'help{Enter}');
  await painted();
  const log = screen.getByRole('log');
  const top = () => box(log.lastElementChild).top - box(log).top;
  expect(Math.abs(top())).toBeLessThan(3);
  await userEvent.click(await screen.findByRole('button', { name: 'More' }));
  await expect.poll(top).toBeLessThan(-100);
  log.scrollTop = log.scrollHeight;
  await expect.poll(() => screen.queryByRole('button', { name: 'More' })).toBeNull();
  expect(document.activeElement).toBe(log);
});

it.each([280, 336, 440, 640, 960])(
  'holds still and fits in %i pixels, to a death',
  async (width) => {
    await page.viewport(1000, 1000);
    const match = createMatch(snowQuest, { seed: 1 });
    const { container } = render(<SnowQuest match={match} style={{ width }} />);
    const [root, field] = [container.firstElementChild, prompt()];
    const layout = () => [box(root).height, box(field).top, root.scrollWidth];
    const atStart = layout();
    expect(root.scrollWidth).toBe(width);
    while (match.view.status === 'playing') {
      act(() => void match.play(match.view.fight ? { verb: 'wait' } : match.hint()));
      expect(layout()).toEqual(atStart);
      const [art, map] = [...root.querySelectorAll('[role=img]')].map(box);
      expect(art.left).toBeGreaterThan(box(root).left);
      expect(art.right).toBeLessThanOrEqual(map.left);
      expect(map.right).toBeLessThan(box(root).right - 12);
    }
  },
);

it('snows harder in a blizzard, and can be paused', async () => {
  const match = createMatch(snowQuest, { seed: 1 });
  render(<SnowQuest match={match} />);
  const falls = () =>
    document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === Infinity);
  const pace = () => falls().reduce((sum, { effect }) => sum + 1 / +effect.getTiming().duration, 0);
  const calm = pace();
  act(() => {
    while (!match.view.blizzard) match.play({ verb: 'wait' });
  });
  expect(pace()).toBeGreaterThan(calm * 5);
  await userEvent.click(screen.getByRole('button', { name: 'Pause the snow' }));
  expect(new Set(falls().map(({ playState }) => playState))).toEqual(new Set(['paused']));
});
