import type { SnowQuestMood } from '@games/core/snow-quest';
import type { Voice } from './voices.js';

// A waltz of 16 bars in D minor. Pitches are steps of that scale from the D above middle C, and
// time is in quavers. In the tune a digit (base 12) starts a note, and a dash holds it.
const TUNE = [
  '4-7-89 9--87- 6-4-69 8-----',
  '7-a-98 9--74- 5-7-97 8---4-',
  '4-7-89 9--ab- b--96- a---8-',
  '7-a-98 9-7-5- 4-6-8- 7-----',
];
const ROOTS = '0526305405263540';
// Spring has the same tune in F major. The two keys share their notes, so they fade without a clash.
const SPRING_ROOTS = '2046520620465062';
const TO_MAJOR = 2;
const OCTAVE = 7;
const BAR = 6;

export type Note = readonly [step: number, quavers: number];

/** The notes that start on a quaver of a bar. */
type Part = (bar: number, quaver: number) => readonly Note[];

const tune =
  (shift: number): Part =>
  (bar, quaver) => {
    const rest = TUNE[bar >> 2]?.split(' ')[bar % 4]?.slice(quaver) ?? '';
    const [note] = /^\w-*/.exec(rest) ?? [];
    return note ? [[parseInt(note, 12) + shift, note.length]] : [];
  };

/** The first note of each bar alone: the tune, half remembered. */
const outline =
  (shift: number): Part =>
  (bar, quaver) =>
    quaver ? [] : tune(shift)(bar, 0).map(([step]) => [step, BAR]);

/** Triads folded into one octave, so that each voice moves by a step or not at all. */
const chords =
  (roots: string, starts: readonly number[], length: number): Part =>
  (bar, quaver) =>
    starts.includes(quaver)
      ? [0, 2, 4].map((third) => [((Number(roots[bar]) + third + 3) % OCTAVE) - 3, length])
      : [];

/** A figure of steps above each bar's root, with a dot for a rest. */
const figure =
  (roots: string, steps: string, shift: number, length: number): Part =>
  (bar, quaver) => {
    const step = parseInt(steps.charAt(quaver), 12);
    const root = ((Number(roots[bar]) + 2) % OCTAVE) - 2;
    return step >= 0 ? [[root + step + shift, length]] : [];
  };

const pulse =
  (starts: readonly number[], step: number, length: number): Part =>
  (_, quaver) =>
    starts.includes(quaver) ? [[step, length]] : [];

/** Every layer: who plays it, and what. */
export const layers = {
  theme: ['bell', tune(0)],
  strings: ['bow', chords(ROOTS, [0], BAR)],
  bass: ['pluck', figure(ROOTS, '0', -2 * OCTAVE, BAR)],
  footsteps: ['pluck', figure(ROOTS, '047974', -OCTAVE, 3)],
  lullaby: ['flute', tune(-OCTAVE)],
  waltz: ['pluck', chords(ROOTS, [2, 4], 2)],
  icicles: ['bell', outline(OCTAVE)],
  shiver: ['bell', figure(ROOTS, '...878', OCTAVE, 1)],
  wind: ['wind', pulse([0], OCTAVE, 9)],
  drum: ['drum', pulse([0, 1, 3], -10, 2)],
  prowl: ['growl', figure(ROOTS, '007010', -2 * OCTAVE, 1)],
  warning: ['horn', outline(-OCTAVE)],
  fanfare: ['horn', tune(TO_MAJOR - OCTAVE)],
  peal: ['bell', tune(TO_MAJOR)],
  meltwater: ['pluck', figure(SPRING_ROOTS, '04797b', -OCTAVE, 3)],
  sunrise: ['bow', chords(SPRING_ROOTS, [0], BAR)],
  lament: ['flute', outline(-OCTAVE)],
  knell: ['bell', figure(ROOTS, '0', -OCTAVE, 8)],
} satisfies Record<string, readonly [Voice, Part]>;

export type Layer = keyof typeof layers;

/** Each mood's beats a minute, and the level of each layer that it uses. */
export const moods: Record<SnowQuestMood, [tempo: number, mix: Partial<Record<Layer, number>>]> = {
  exploring: [88, { theme: 0.8, footsteps: 0.5, strings: 0.2, bass: 0.7 }],
  shelter: [76, { lullaby: 0.6, waltz: 0.35, strings: 0.12, bass: 0.8 }],
  freezing: [60, { icicles: 0.6, shiver: 0.25, wind: 1, strings: 0.12 }],
  monster: [132, { drum: 1, prowl: 0.7, warning: 0.5, wind: 0.4 }],
  victory: [112, { fanfare: 0.5, peal: 0.7, meltwater: 0.6, sunrise: 0.25 }],
  defeat: [50, { lament: 0.4, knell: 0.7, strings: 0.2, bass: 0.6 }],
};

/** What a layer starts on the given quaver since the music began. */
export function notesAt(layer: Layer, quaver: number): readonly Note[] {
  return layers[layer][1](Math.floor(quaver / BAR) % ROOTS.length, quaver % BAR);
}

/** The frequency of a step of the scale, in hertz. */
export function pitchOf(step: number): number {
  const semitones = [0, 2, 3, 5, 7, 8, 10].at(step % OCTAVE) as number;
  return 293.66 * 2 ** (Math.floor(step / OCTAVE) + semitones / 12);
}
