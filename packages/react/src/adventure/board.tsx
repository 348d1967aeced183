'use client';

import { useState } from 'react';
import { definePart, Part } from '../kit/parts/part.js';
import { AsciiMap } from './ascii-map.js';
import { useAdventure } from './context.js';
import { ENGLISH, VERBATIM } from './english.js';
import { Gauge } from './gauges.js';
import { Falling, PauseButton } from './weather.js';

/** The sky, with the place's picture and the map. */
export const Board = definePart(function Board(host) {
  const { state, story, t } = useAdventure();
  const { view } = state;
  const { here, fight } = view;
  const [isStill, setIsStill] = useState(false);
  const { sky, falling } = story.look ?? {};

  return (
    <Part name="board" {...host}>
      <div
        className="gm-sky"
        data-mood={view.mood}
        data-sky={sky}
        data-falling={falling}
        data-blizzard={view.blizzard || undefined}
        data-still={isStill || undefined}
      >
        <Falling />
        <div className="gm-place">
          <div className="gm-caption">
            <p {...ENGLISH}>{fight?.name ?? here.name}</p>
            {fight && (
              <Gauge label={t('strength')} value={fight.strength} max={fight.maxStrength} t={t} />
            )}
          </div>
          <div
            key={here.art + fight?.strength}
            className="gm-ascii gm-art"
            role="img"
            aria-label={here.artDescription}
            {...VERBATIM}
          >
            {here.art}
          </div>
        </div>
        <div className="gm-atlas" role="group" aria-label={t('map')}>
          <AsciiMap map={view.map} description={view.mapDescription} around={view.position} />
        </div>
        {falling && <PauseButton isStill={isStill} onChange={setIsStill} />}
      </div>
    </Part>
  );
});
