import type { SnowQuestMood } from '@games/core/snow-quest';
import { createBand, type Band } from './band.js';

const TICK_MS = 150;
const LOOKAHEAD_SECONDS = 0.5;

/** What should be heard. */
interface Cue {
  isOn: boolean;
  mood: SnowQuestMood;
  volume: number;
}

/** Plays the band aloud. It opens no audio context until it is first switched on. */
export interface Player {
  /** Follows the cue, and resumes after any interruption. Browsers want this during an input. */
  follow: (cue: Cue) => void;
  /** Frees the context and the timer. */
  close: () => void;
}

const ignore = (): void => undefined;

export function createPlayer(): Player {
  let audio: { context: AudioContext; band: Band } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function open(): typeof audio {
    try {
      const context = new AudioContext({ latencyHint: 'playback' });
      return { context, band: createBand(context) };
    } catch {
      // With no Web Audio, the game plays in silence.
      return undefined;
    }
  }

  return {
    follow({ isOn, mood, volume }) {
      const isHeard = isOn && !document.hidden;
      if (isHeard) audio ??= open();
      if (!audio) return;
      const { context, band } = audio;
      clearTimeout(timer);
      band.setVolume(isHeard ? volume : 0);

      function tick(): void {
        band.playUntil(context.currentTime + LOOKAHEAD_SECONDS, mood);
        timer = setTimeout(tick, TICK_MS);
      }

      if (isHeard) {
        context.resume().catch(ignore);
        tick();
      } else {
        // The fade comes first, since a sudden stop clicks.
        timer = setTimeout(() => void context.suspend().catch(ignore), TICK_MS);
      }
    },
    close() {
      clearTimeout(timer);
      audio?.context.close().catch(ignore);
      audio = undefined;
    },
  };
}
