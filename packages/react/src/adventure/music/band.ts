import type { AdventureMood, StoryBar } from '@games/core/adventure';
import { layers, moods, notesAt, pitchOf, plainBars, type Layer } from './score.js';
import { createNoise, sound } from './voices.js';

/** Leaves room for every layer of two moods at once, and keeps the music under a speaking voice. */
const HEADROOM = 0.2;
/** The time constant of a layer's fade. It is out of hearing after five of these. */
const FADE_SECONDS = 0.4;

/** Plays the score into a context, live or offline. It has no clock of its own. */
export interface Band {
  setVolume: (volume: number) => void;
  /** Schedules every beat that starts before `time`. A new mood fades in from the first of them. */
  playUntil: (time: number, mood: AdventureMood) => void;
}

export function createBand(context: BaseAudioContext, bars: readonly StoryBar[] = plainBars): Band {
  const noise = createNoise(context, () => 1);
  const master = new GainNode(context, { gain: 0 });
  const hall = new ConvolverNode(context, { buffer: createNoise(context, (at) => (1 - at) ** 3) });
  master.connect(context.destination);
  master.connect(hall).connect(context.destination);
  const desks = (Object.keys(layers) as Layer[]).map((layer) => {
    const fader = new GainNode(context, { gain: 0 });
    fader.connect(master);
    return { layer, fader, heardUntil: 0 };
  });
  let playing: AdventureMood | undefined;
  let beat = 0;
  let beatTime = 0;

  function playBeat(mood: AdventureMood): void {
    const [tempo, mix] = moods[mood];
    const quaver = 30 / tempo;
    for (const desk of desks) {
      const { layer, fader } = desk;
      const level = mix[layer] ?? 0;
      if (mood !== playing) fader.gain.setTargetAtTime(level, beatTime, playing ? FADE_SECONDS : 0);
      if (level) desk.heardUntil = beatTime + 2 * quaver + 5 * FADE_SECONDS;
      if (beatTime >= desk.heardUntil) continue;
      for (const half of [0, 1]) {
        for (const [step, quavers] of notesAt(bars, layer, beat * 2 + half)) {
          sound(fader, noise, {
            voice: layers[layer][0],
            pitch: pitchOf(step),
            start: beatTime + half * quaver,
            seconds: quavers * quaver,
          });
        }
      }
    }
    playing = mood;
    beat += 1;
    beatTime += 2 * quaver;
  }

  return {
    setVolume(volume) {
      master.gain.setTargetAtTime(volume * HEADROOM, context.currentTime, 0.03);
    },
    playUntil(time, mood) {
      // After a stall the music goes on from now, rather than sounding all that it missed at once.
      beatTime = Math.max(beatTime, context.currentTime + 0.05);
      while (beatTime < time) playBeat(mood);
    },
  };
}
