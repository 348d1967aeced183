import type { AdventureMood, StoryBar } from '@games/core/adventure';
import type { Band } from './band.js';

const TICK_MS = 150;
const LOOKAHEAD_SECONDS = 0.5;

/** What should be heard. */
interface Cue {
  isOn: boolean;
  mood: AdventureMood;
  volume: number;
  /** The story's own music, if it has any. */
  bars: readonly StoryBar[] | undefined;
  /** Absent until the score has loaded. */
  createBand: ((context: AudioContext, bars?: readonly StoryBar[]) => Band) | undefined;
}

/** Plays the band aloud. It opens no audio context until it is first switched on. */
export interface Player {
  /** Follows the cue, and resumes after any interruption. Browsers want this during an input. */
  follow: (cue: Cue) => void;
  /** Frees the context and the timer. */
  close: () => void;
}

const ignore = (): void => undefined;

/** Safari's Audio Session API, which TypeScript's own types do not have yet. */
function audioSession(): { type: string } | undefined {
  return (navigator as { audioSession?: { type: string } }).audioSession;
}

export function createPlayer(): Player {
  let audio: { context: AudioContext; band?: Band | undefined } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasClaimedPlayback = false;

  function open(): typeof audio {
    try {
      return { context: new AudioContext({ latencyHint: 'playback' }) };
    } catch {
      // With no Web Audio, the game plays in silence.
      return undefined;
    }
  }

  /** An iPhone's silent switch mutes Web Audio unless it is playback. A host's own choice stands. */
  function claimPlayback(isWanted: boolean): void {
    const session = audioSession();
    if (isWanted && session?.type === 'auto') {
      session.type = 'playback';
      hasClaimedPlayback = true;
    } else if (!isWanted && hasClaimedPlayback) {
      if (session?.type === 'playback') session.type = 'auto';
      hasClaimedPlayback = false;
    }
  }

  return {
    follow({ isOn, mood, volume, bars, createBand }) {
      const isHeard = isOn && !document.hidden;
      claimPlayback(isHeard);
      if (isHeard) audio ??= open();
      if (!audio) return;
      audio.band ??= createBand?.(audio.context, bars);
      const { context, band } = audio;
      clearTimeout(timer);
      band?.setVolume(isHeard ? volume : 0);

      function tick(): void {
        band?.playUntil(context.currentTime + LOOKAHEAD_SECONDS, mood);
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
      claimPlayback(false);
      audio?.context.close().catch(ignore);
      audio = undefined;
    },
  };
}
