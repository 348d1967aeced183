import type { SnowQuestMood } from '@games/core/snow-quest';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Tool } from '../../kit/button.js';
import type { Translate } from '../screen.js';
import { createPlayer } from './player.js';

const SPEAKER = 'M3 9.5v5h3.5l5 4v-13l-5 4z';
const SOUNDING = 'M15 9a4.5 4.5 0 010 6m3-9a9 9 0 010 12';
const MUTED = 'M16 9.5l5 5m0-5l-5 5';

interface MusicProps {
  mood: SnowQuestMood;
  /** Where the slider starts, and where it goes when the host changes it. */
  volume: number;
  t: Translate;
}

/** The music's switch and slider. */
export function Music({ mood, volume: given, t }: MusicProps): ReactElement {
  const [player] = useState(createPlayer);
  const [isOn, setIsOn] = useState(false);
  const [slider, setSlider] = useState({ given, volume: given });
  if (slider.given !== given) setSlider({ given, volume: given });
  const { volume } = slider;
  const sliderRef = useRef<HTMLInputElement>(null);

  useEffect(() => {
    function follow(): void {
      player.follow({ isOn, mood, volume });
    }

    follow();
    if (!isOn) return;
    const root = sliderRef.current?.closest('.gm-root');
    const events = [
      [document, 'visibilitychange'],
      [root, 'click'],
      [root, 'keydown'],
    ] as const;
    for (const [target, name] of events) target?.addEventListener(name, follow);
    return () => {
      for (const [target, name] of events) target?.removeEventListener(name, follow);
    };
  }, [player, isOn, mood, volume]);
  useEffect(() => player.close, [player]);

  return (
    <div className="gm:flex gm:items-center gm:gap-1">
      <Tool
        icon={SPEAKER + (isOn ? SOUNDING : MUTED)}
        role="switch"
        aria-checked={isOn}
        onClick={() => {
          // Safari starts sound only inside the click itself.
          player.follow({ isOn: !isOn, mood, volume });
          setIsOn(!isOn);
        }}
      >
        {t('music')}
      </Tool>
      <input
        ref={sliderRef}
        className={`gm-slider ${isOn ? 'gm:accent-accent' : 'gm:accent-edge'}`}
        type="range"
        form=""
        aria-label={t('volume')}
        max={100}
        step={5}
        value={Math.round(volume * 100)}
        onChange={(event) => {
          setSlider({ given, volume: Number(event.target.value) / 100 });
        }}
      />
    </div>
  );
}
