import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { createMatch } from '@games/core/engine';
import { snowQuest, snowQuestStory } from '@games/core/snow-quest';
import { SnowQuest } from '@games/react/snow-quest';
import { createBand } from './band.js';

const MOODS = ['exploring', 'shelter', 'freezing', 'monster', 'victory', 'defeat'];
const RATE = 16_000;

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Renders each `[mood, until]` in turn, with the same hiss every time. */
async function record(volume, ...cues) {
  let seed = 1;
  vi.spyOn(Math, 'random').mockImplementation(() => (seed = (seed * 16807) % 2147483647) / 2 ** 31);
  const context = new OfflineAudioContext(2, RATE * cues.at(-1)[1], RATE);
  const band = createBand(context, snowQuestStory.music);
  band.setVolume(volume);
  for (const [mood, until] of cues) band.playUntil(until, mood);
  return (await context.startRendering()).getChannelData(0);
}

const loudness = (samples) =>
  Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
const peak = (samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
const part = (samples, from, to) => samples.subarray(from * RATE, to * RATE);

/** The strength of each semitone over six octaves, as a unit vector. */
function spectrum(samples) {
  const strengths = Array.from({ length: 72 }, (_, semitone) => {
    const twiceCos = 2 * Math.cos((2 * Math.PI * 55 * 2 ** (semitone / 12)) / RATE);
    let power = 0;
    for (let from = 0; from + 4000 <= samples.length; from += 4000) {
      let [a, b] = [0, 0];
      for (let at = from; at < from + 4000; at++) [a, b] = [samples[at] + twiceCos * a - b, a];
      power += a * a + b * b - twiceCos * a * b;
    }
    return Math.sqrt(power);
  });
  return strengths.map((strength) => strength / Math.hypot(...strengths));
}

describe('rendered offline', () => {
  const takes = {};
  beforeAll(async () => {
    for (const mood of MOODS) takes[mood] = await record(1, [mood, 20]);
  }, 120_000);

  it.each(MOODS)('%s is never silent, is soft and does not clip', (mood) => {
    for (let second = 1; second < 20; second++) {
      expect(loudness(part(takes[mood], second, second + 1))).toBeGreaterThan(0.01);
    }
    expect(loudness(takes[mood])).toBeLessThan(0.2);
    expect(peak(takes[mood])).toBeLessThan(0.9);
  });

  it('gives each mood a spectrum of its own', () => {
    const spectra = MOODS.map((mood) => spectrum(takes[mood]));
    for (const [index, one] of spectra.entries()) {
      for (const other of spectra.slice(index + 1)) {
        const likeness = one.reduce((sum, strength, at) => sum + strength * other[at], 0);
        expect(likeness).toBeLessThan(0.9);
      }
    }
  });

  it.each(MOODS)('scales %s with the volume', async (mood) => {
    const quiet = await record(0.25, [mood, 4]);
    expect(loudness(quiet) / loudness(part(takes[mood], 0, 4))).toBeCloseTo(0.25, 2);
    expect(peak(await record(0, [mood, 1]))).toBe(0);
  });

  it('changes mood on the next beat, by a fade', async () => {
    const changed = await record(1, ['exploring', 3], ['monster', 8]);
    const change = changed.map((sample, at) => sample - takes.exploring[at]);
    const nextBeat = 0.05 + (5 * 60) / 88;
    expect(peak(part(change, 0, nextBeat))).toBeLessThan(1e-4);
    const [soon, later] = [part(change, nextBeat, nextBeat + 0.05), part(change, 6, 8)];
    expect(loudness(soon)).toBeGreaterThan(1e-4);
    expect(loudness(soon)).toBeLessThan(loudness(later) / 4);
    expect(peak(changed)).toBeLessThan(0.9);
  });
});

describe('in the game', () => {
  const musicSwitch = () => screen.getByRole('switch', { name: 'Music' });

  /** Renders the game, and collects the real audio contexts that it opens. */
  function open(props = {}) {
    const contexts: AudioContext[] = [];
    vi.stubGlobal(
      'AudioContext',
      class extends AudioContext {
        constructor(options) {
          super(options);
          contexts.push(this);
        }
      },
    );
    const states = () => contexts.map(({ state }) => state);
    const becomes = (...expected) => expect.poll(states, { timeout: 20_000 }).toEqual(expected);
    const page = render(<SnowQuest seed={1} {...props} />, { wrapper: StrictMode });
    return { ...page, contexts, becomes };
  }

  it('is silent until switched on, and stops when switched off', async () => {
    const { contexts, becomes } = open();
    await userEvent.click(screen.getByRole('button', { name: 'North' }));
    expect(contexts).toEqual([]);
    await userEvent.click(musicSwitch());
    await becomes('running');
    await userEvent.click(musicSwitch());
    await becomes('suspended');
  });

  it('pauses in a hidden tab', async () => {
    const { becomes } = open();
    await userEvent.click(musicSwitch());
    for (const isHidden of [true, false]) {
      vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
      fireEvent(document, new Event('visibilitychange'));
      await becomes(isHidden ? 'suspended' : 'running');
    }
  });

  it.each([
    ['key', () => userEvent.keyboard('x')],
    ['tap', () => userEvent.click(screen.getByRole('button', { name: 'Look' }))],
  ])('resumes on the next %s after an interruption', async (_, input) => {
    const { contexts, becomes } = open();
    await userEvent.click(musicSwitch());
    await becomes('running');
    await contexts[0].suspend();
    await input();
    await becomes('running');
  });

  it('follows the volume prop and the slider', async () => {
    const fades = vi.spyOn(AudioParam.prototype, 'setTargetAtTime');
    const { rerender } = open({ volume: 0.8 });
    await userEvent.click(musicSwitch());
    const level = () =>
      fades.mock.calls.findLast((_, at) => fades.mock.contexts[at] === fades.mock.contexts[0])[0];
    const loud = level();
    const slider = screen.getByRole<HTMLInputElement>('slider', { name: 'Volume' });
    expect(slider.value).toBe('80');
    fireEvent.change(slider, { target: { value: 40 } });
    expect(level()).toBeCloseTo(loud / 2);
    rerender(<SnowQuest seed={1} volume={0.2} />);
    expect(slider.value).toBe('20');
    expect(level()).toBeCloseTo(loud / 4);
  });

  it('plays on through "Play again"', async () => {
    let match;
    const { becomes } = open({ onEnd: (ending) => (match = ending.match) });
    await userEvent.click(musicSwitch());
    const field = screen.getByRole('textbox');
    while (!match) {
      fireEvent.change(field, { target: { value: 'wait' } });
      fireEvent.keyDown(field, { key: 'Enter' });
    }
    await userEvent.click(screen.getByRole('button', { name: 'Play again' }));
    expect(screen.queryByRole('group', { name: 'Result' })).toBeNull();
    expect(musicSwitch().ariaChecked).toBe('true');
    await becomes('running');
  });

  it("takes up the match's mood", async () => {
    const match = createMatch(snowQuest, { seed: 1 });
    open({ match });
    // Only the cold and the monster have wind or a drum, which are made from a buffer.
    const hisses = vi.spyOn(AudioBufferSourceNode.prototype, 'start');
    await userEvent.click(musicSwitch());
    expect(hisses).not.toHaveBeenCalled();
    act(() => {
      while (!match.view.fight) match.play(match.hint());
    });
    await expect.poll(() => hisses.mock.calls.length, { timeout: 20_000 }).toBeGreaterThan(0);
  });

  it('leaves no context, timer or listener when unmounted', async () => {
    const { unmount, becomes } = open();
    const [added, removed] = ['addEventListener', 'removeEventListener'].map((name) =>
      vi.spyOn(document, name as 'addEventListener'),
    );
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    fireEvent.click(musicSwitch());
    expect(vi.getTimerCount()).toBe(1);
    unmount();
    expect(vi.getTimerCount()).toBe(0);
    expect(removed.mock.calls).toEqual(expect.arrayContaining(added.mock.calls));
    vi.useRealTimers();
    await becomes('closed');
  });
});
