'use client';

import { useEffect, useState } from 'react';
import { Tool } from '../../kit/button.js';
import { useOnDemand } from '../../kit/on-demand.js';
import { definePart, Part } from '../../kit/parts/part.js';
import { useSessionEvents } from '../../kit/root/context.js';
import { useLatest } from '../../kit/use-latest.js';
import { isSpectator, useAdventure } from '../context.js';
import { createPlayer } from './player.js';
import { useVolume } from './use-volume.js';

const SPEAKER = 'M3 9.5v5h3.5l5 4v-13l-5 4z';
const SOUNDING = 'M15 9a4.5 4.5 0 010 6m3-9a9 9 0 010 12';
const MUTED = 'M16 9.5l5 5m0-5l-5 5';
/** What asking for more or less volume adds, in hundredths. */
const STEPS = { up: 20, down: -20 };

/** The music's switch and slider, which `Tools` includes. The score loads when it is first wanted. */
export const Music = definePart(function Music(host) {
  const { session, state, story, rootRef, say, t } = useAdventure();
  const [player] = useState(createPlayer);
  const [isWanted, setIsWanted] = useState(false);
  const [volume, setVolume] = useVolume();
  const { code, hasFailed, retry } = useOnDemand(() => import('./band.js'), isWanted);
  const isOn = isWanted && !hasFailed;
  const { mood } = state.view;
  const bars = story.music;
  const createBand = code?.createBand;

  useEffect(() => {
    function follow(): void {
      player.follow({ isOn, mood, volume, bars, createBand });
    }

    follow();
    if (!isOn) return;
    const events = [
      [document, 'visibilitychange'],
      [rootRef.current, 'click'],
      [rootRef.current, 'keydown'],
    ] as const;
    for (const [target, name] of events) target?.addEventListener(name, follow);
    return () => {
      for (const [target, name] of events) target?.removeEventListener(name, follow);
    };
  }, [player, isOn, mood, volume, bars, createBand, rootRef]);
  useEffect(() => player.close, [player]);

  const latestReport = useLatest(() => {
    say(t('cannotLoadMusic'));
  });
  useEffect(() => {
    if (hasFailed) latestReport()();
  }, [hasFailed, latestReport]);

  function turn(isTurnedOn: boolean): void {
    // Safari starts sound only inside the click itself, so the context cannot wait for the score.
    player.follow({ isOn: isTurnedOn, mood, volume, bars, createBand });
    setIsWanted(isTurnedOn);
    if (!hasFailed) return;
    say(undefined);
    retry();
  }

  useSessionEvents(session, (event) => {
    if (event.type !== 'reply' || isSpectator(state)) return;
    const { music, volume: change } = event.reply;
    if (music) turn(music === 'on');
    if (change) setVolume(Math.min(1, Math.max(0, Math.round(volume * 100 + STEPS[change]) / 100)));
  });

  return (
    <Part name="music" state={isOn ? 'on' : 'off'} {...host}>
      <Tool
        icon={SPEAKER + (isOn ? SOUNDING : MUTED)}
        role="switch"
        aria-checked={isOn}
        onClick={() => {
          turn(!isOn);
        }}
      >
        {t('music')}
      </Tool>
      <input
        className={`gm-slider ${isOn ? 'gm:accent-accent' : 'gm:accent-edge'}`}
        type="range"
        form=""
        aria-label={t('volume')}
        max={100}
        step={5}
        value={Math.round(volume * 100)}
        onChange={(event) => {
          setVolume(Number(event.target.value) / 100);
        }}
      />
    </Part>
  );
});
