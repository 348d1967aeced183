import { act, cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { createSnowQuestSession } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react/snow-quest';
import '@games/react/styles.css';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

const box = (element) => element.getBoundingClientRect();
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const log = () => screen.getByRole('log');
const paragraph = (text) =>
  [...log().querySelectorAll('p')].findLast((p) => p.textContent.includes(text));

async function open(width, height, settings = {}) {
  await page.viewport(width, height);
  const session = createSnowQuestSession({ options: { seed: 1 }, ...settings });
  await session.start();
  render(
    <div style={{ position: 'absolute', top: 0, left: 0, width, height }}>
      <SnowQuest session={session} fit />
    </div>,
  );
  return { session, say: (text) => act(() => session.send({ type: 'say', text })) };
}

/** What sticks out of the box, scrolls, or is too small to read or to press. */
function faults() {
  const root = document.querySelector('[data-game]');
  return [...root.querySelectorAll('*')].flatMap((element) => {
    const { top, right, bottom, left, width, height } = box(element);
    const style = getComputedStyle(element);
    if (style.visibility === 'hidden' || width < 2 || element.closest('svg, .gm\\:sr-only'))
      return [];
    const isInLog = element.closest('[role=log], [data-part=journal], [data-part=backpack]');
    const hasWords = [...element.childNodes].some((node) => node instanceof Text);
    const found = {
      'sticks out':
        !isInLog && (Math.min(top, left) < 0 || right > innerWidth || bottom > innerHeight),
      scrolls: !isInLog && style.overflowY === 'auto' && element.scrollHeight > height + 1,
      'small words': hasWords && !element.matches('.gm-art') && parseFloat(style.fontSize) < 12,
      'small target': element.matches('button, input') && Math.min(width, height) < 23.9,
    };
    return Object.keys(found)
      .filter((fault) => found[fault])
      .map((fault) => `${fault}: ${element.outerHTML.slice(0, 120)}`);
  });
}

function expectInSight(element) {
  const more = screen.queryByRole('button', { name: 'More' });
  expect(box(element).top).toBeGreaterThan(box(log()).top - 1);
  expect(box(element).bottom).toBeLessThan((more ? box(more).top : box(log()).bottom) + 1);
}

const BOXES = [
  [320, 480],
  [360, 560],
  [390, 664],
  [600, 400],
  [844, 390],
  [1280, 640],
];

it.each(BOXES)('is whole in %i by %i through a death and a win', async (width, height) => {
  const { session, say } = await open(width, height);
  const view = () => session.state.view;
  async function expectEnding() {
    await Promise.all(
      screen
        .getByRole('group', { name: 'Result' })
        .getAnimations()
        .map(({ finished }) => finished),
    );
    await painted();
    expect(faults()).toEqual([]);
    expectInSight(paragraph(view().ending.text));
  }

  expect(faults()).toEqual([]);
  say('save');
  while (view().cold < view().maxCold) say('wait');
  await painted();
  expectInSight(paragraph('frostbite will take a heart'));
  while (!view().ending) say('wait');
  await expectEnding();

  say('restore');
  while (!view().ending) {
    expect(faults()).toEqual([]);
    act(() => session.send({ type: 'play', move: session.match.hint() }));
  }
  await expectEnding();
});

it.each(BOXES)("shows all of a day's ending, and of its practice, in %i by %i", async (...size) => {
  const { session, say } = await open(...size, { daily: '2026-03-01' });
  // A wide font takes the most lines.
  log().closest('[data-game]').style.fontFamily = 'Verdana, "DejaVu Sans"';
  const win = () => act(() => session.send({ type: 'play', move: session.match.hint() }));

  for (const playTurn of [win, () => say('wait'), win]) {
    while (!session.state.view.ending) playTurn();
    await painted();
    await expect.poll(() => screen.queryByRole('button', { name: 'More' })).toBeNull();
    expectInSight(paragraph('The End'));
    expectInSight(paragraph('You scored'));
    act(() => session.send({ type: 'restart' }));
  }
});

it('keeps the prompt and the latest reply over a keyboard that shrinks only the visual viewport', async () => {
  const { session, say } = await open(390, 664);
  const prompt = screen.getByRole('textbox');
  await userEvent.click(prompt);
  const place = box(prompt).top;
  // The browser has panned to the caret, and 180 pixels of the page are left in sight.
  const top = box(prompt).bottom - 180;
  vi.spyOn(visualViewport, 'height', 'get').mockReturnValue(180);
  vi.spyOn(visualViewport, 'offsetTop', 'get').mockReturnValue(top);
  visualViewport.dispatchEvent(new Event('resize'));
  await userEvent.keyboard('help{Enter}');
  await painted();
  expect(box(log().lastElementChild).top).toBeCloseTo(top, -1);
  expect(box(prompt).top).toBe(place);

  while (!session.state.view.ending) say('wait');
  expect(document.activeElement).toBe(screen.getByRole('group', { name: 'Result' }));
});
