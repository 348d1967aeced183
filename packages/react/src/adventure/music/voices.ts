interface Instrument {
  /** Each tone's wave, its frequency as a multiple of the note's, and its level. */
  tones: readonly (readonly [wave: OscillatorType | 'noise', ratio: number, level: number])[];
  /** Seconds to swell, after which it holds. Without one it is struck, and dies away. */
  swell?: number;
  /** Where the tone is cut off, as a multiple of the note's frequency. */
  brightness: number;
}

// Tones a hair apart beat slowly against each other, which warms them.
// prettier-ignore
const instruments = {
  bell: { tones: [['sine', 1, 1], ['sine', 2.004, 0.25], ['sine', 4.01, 0.08]], brightness: 6 },
  pluck: { tones: [['triangle', 1, 1], ['sine', 2, 0.2]], brightness: 5 },
  bow: { tones: [['sawtooth', 0.998, 0.4], ['triangle', 1.002, 0.6]], swell: 0.6, brightness: 2.5 },
  flute: { tones: [['triangle', 1, 0.8], ['sine', 2.003, 0.25]], swell: 0.08, brightness: 4 },
  horn: { tones: [['sawtooth', 1, 0.6], ['sawtooth', 1.004, 0.3]], swell: 0.06, brightness: 3 },
  growl: { tones: [['sawtooth', 1, 1], ['square', 1.01, 0.4]], brightness: 7 },
  drum: { tones: [['sine', 1, 1.3], ['noise', 1, 1.5]], brightness: 3 },
  wind: { tones: [['noise', 1, 1]], swell: 1.5, brightness: 1.2 },
} satisfies Record<string, Instrument>;

export type Voice = keyof typeof instruments;

/** Two seconds of stereo hiss, shaped by `envelope` from 0 to 1. */
export function createNoise(
  context: BaseAudioContext,
  envelope: (progress: number) => number,
): AudioBuffer {
  const length = context.sampleRate * 2;
  const buffer = context.createBuffer(2, length, context.sampleRate);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < length; at++)
      samples[at] = (Math.random() * 2 - 1) * envelope(at / length);
  }
  return buffer;
}

/** Schedules one note. Its nodes stop by themselves, and are then collected. */
export function sound(
  output: AudioNode,
  noise: AudioBuffer,
  note: { voice: Voice; pitch: number; start: number; seconds: number },
): void {
  const { context } = output;
  const { voice, pitch, start, seconds } = note;
  const { tones, swell, brightness }: Instrument = instruments[voice];
  const release = swell ? swell / 3 + 0.04 : seconds / 3 + (voice === 'bell' ? 0.25 : 0);
  const fadeFrom = start + (swell ? Math.max(swell, seconds - release) : 0.008);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(1, start + (swell ?? 0.008));
  envelope.gain.setTargetAtTime(0, fadeFrom, release);
  const filter = new BiquadFilterNode(context, { frequency: pitch * brightness });
  filter.connect(envelope).connect(output);

  for (const [type, ratio, gain] of tones) {
    const source =
      type === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
        : new OscillatorNode(context, { type, frequency: pitch * ratio });
    // A drum's skin slackens as it sounds.
    if (voice === 'drum') source.detune.setTargetAtTime(-1200, start, 0.06);
    source.connect(new GainNode(context, { gain })).connect(filter);
    source.start(start);
    source.stop(fadeFrom + release * 6);
  }
}
