import type { AdventureMood, StoryBar } from '@games/core/adventure';
import type { Voice } from './voices.js';

// Pitches are steps of the scale of D minor from the D above middle C, and time is in quavers.
const SCALE = 'DEFGABCdefgabc';
// A win has the same tune in F major. The two keys share their notes, so they fade without a clash.
const TO_MAJOR = 2;
const OCTAVE = 7;
const BAR = 6;

export type Note = readonly [step: number, quavers: number];

/** The music of a story that has none of its own. */
export const plainBars: readonly StoryBar[] = [
  { tune: 'A---F-', chord: 'D' },
  { tune: 'G---E-', chord: 'C' },
  { tune: 'F-G-B-', chord: 'B' },
  { tune: 'A-----', chord: 'F' },
  { tune: 'd---B-', chord: 'G' },
  { tune: 'A---F-', chord: 'D' },
  { tune: 'G-F-E-', chord: 'C' },
  { tune: 'D-----', chord: 'D' },
];

/** The notes that start on a quaver of a bar. */
type Part = (bar: StoryBar, quaver: number) => readonly Note[];

type Root = (bar: StoryBar) => number;

const minor: Root = ({ chord }) => SCALE.indexOf(chord);
const major: Root = (bar) => (bar.victory ? SCALE.indexOf(bar.victory) : minor(bar) + TO_MAJOR);

const tune =
  (shift: number): Part =>
  (bar, quaver) => {
    const [note] = /^\w-*/.exec(bar.tune.slice(quaver)) ?? [];
    return note ? [[SCALE.indexOf(note.charAt(0)) + shift, note.length]] : [];
  };

/** The first note of each bar alone: the tune, half remembered. */
const outline =
  (shift: number): Part =>
  (bar, quaver) =>
    quaver ? [] : tune(shift)(bar, 0).map(([step]) => [step, BAR]);

/** Triads folded into one octave, so that each voice moves by a step or not at all. */
const chords =
  (rootOf: Root, starts: readonly number[], length: number): Part =>
  (bar, quaver) =>
    starts.includes(quaver)
      ? [0, 2, 4].map((third) => [((rootOf(bar) + third + 3) % OCTAVE) - 3, length])
      : [];

/** A figure of steps above each bar's root, with a dot for a rest. */
const figure =
  (rootOf: Root, steps: string, shift: number, length: number): Part =>
  (bar, quaver) => {
    const step = parseInt(steps.charAt(quaver), 12);
    const root = ((rootOf(bar) + 2) % OCTAVE) - 2;
    return step >= 0 ? [[root + step + shift, length]] : [];
  };

const pulse =
  (starts: readonly number[], step: number, length: number): Part =>
  (_, quaver) =>
    starts.includes(quaver) ? [[step, length]] : [];

/** Every layer: who plays it, and what. */
export const layers = {
  theme: ['bell', tune(0)],
  strings: ['bow', chords(minor, [0], BAR)],
  bass: ['pluck', figure(minor, '0', -2 * OCTAVE, BAR)],
  footsteps: ['pluck', figure(minor, '047974', -OCTAVE, 3)],
  lullaby: ['flute', tune(-OCTAVE)],
  waltz: ['pluck', chords(minor, [2, 4], 2)],
  glints: ['bell', outline(OCTAVE)],
  shiver: ['bell', figure(minor, '...878', OCTAVE, 1)],
  wind: ['wind', pulse([0], OCTAVE, 9)],
  drum: ['drum', pulse([0, 1, 3], -10, 2)],
  prowl: ['growl', figure(minor, '007010', -2 * OCTAVE, 1)],
  warning: ['horn', outline(-OCTAVE)],
  fanfare: ['horn', tune(TO_MAJOR - OCTAVE)],
  peal: ['bell', tune(TO_MAJOR)],
  ripples: ['pluck', figure(major, '04797b', -OCTAVE, 3)],
  sunrise: ['bow', chords(major, [0], BAR)],
  lament: ['flute', outline(-OCTAVE)],
  knell: ['bell', figure(minor, '0', -OCTAVE, 8)],
} satisfies Record<string, readonly [Voice, Part]>;

export type Layer = keyof typeof layers;

/** Each mood's beats a minute, and the level of each layer that it uses. */
export const moods: Record<AdventureMood, [tempo: number, mix: Partial<Record<Layer, number>>]> = {
  exploring: [88, { theme: 0.8, footsteps: 0.5, strings: 0.2, bass: 0.7 }],
  shelter: [76, { lullaby: 0.6, waltz: 0.35, strings: 0.12, bass: 0.8 }],
  freezing: [60, { glints: 0.6, shiver: 0.25, wind: 1, strings: 0.12 }],
  monster: [132, { drum: 1, prowl: 0.7, warning: 0.5, wind: 0.4 }],
  victory: [112, { fanfare: 0.5, peal: 0.7, ripples: 0.6, sunrise: 0.25 }],
  defeat: [50, { lament: 0.4, knell: 0.7, strings: 0.2, bass: 0.6 }],
};

/** What a layer starts on the given quaver since the music began. */
export function notesAt(bars: readonly StoryBar[], layer: Layer, quaver: number): readonly Note[] {
  const bar = bars[Math.floor(quaver / BAR) % bars.length] as StoryBar;
  return layers[layer][1](bar, quaver % BAR);
}

/** The frequency of a step of the scale, in hertz. */
export function pitchOf(step: number): number {
  const semitones = [0, 2, 3, 5, 7, 8, 10].at(step % OCTAVE) as number;
  return 293.66 * 2 ** (Math.floor(step / OCTAVE) + semitones / 12);
}
