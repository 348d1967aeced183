'use client';

import { useState, type ReactElement } from 'react';
import { Button, Icon } from '../kit/button.js';
import { definePart, Part } from '../kit/parts/part.js';
import { AsciiMap } from './ascii-map.js';
import { useSnowQuest } from './context.js';
import { ENGLISH, VERBATIM } from './english.js';
import { Gauge } from './gauges.js';

const PAUSE = 'M9 7v10m6-10v10';
const PLAY = 'M9 7v10l8-5z';

/** Scattered dots, drawn twice over so that a fall of 200 pixels repeats without a seam. */
function flakes(layer: number): string {
  return Array.from({ length: 70 + layer * layer * 70 }, (_, flake) => {
    const x = (flake * flake * 31 + flake * 389 + layer * 97) % 1400;
    return `M${x} ${(flake * 73 + layer * 41) % 200}h0m0 200h0`;
  }).join('');
}

function Snow({ layer }: { layer: number }): ReactElement {
  const [path] = useState(() => flakes(layer));
  return (
    <svg className="gm-snow" aria-hidden>
      <path d={path} />
    </svg>
  );
}

/** The night sky, with the place's picture and the map. */
export const Board = definePart(function Board(host) {
  const { state, t } = useSnowQuest();
  const { view } = state;
  const { here, fight } = view;
  const [isStill, setIsStill] = useState(false);
  const isSnowing = view.status !== 'won';
  const isStormy = isSnowing && view.blizzard;

  return (
    <Part name="board" {...host}>
      <div
        className="gm-night"
        data-mood={view.mood}
        data-blizzard={isStormy || undefined}
        data-still={isStill || undefined}
      >
        {isSnowing && <Snow layer={0} />}
        {isSnowing && !view.indoors && <Snow layer={1} />}
        {isStormy && !view.indoors && <Snow layer={2} />}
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
          <AsciiMap map={view.map} description={view.mapDescription} />
        </div>
        <Button
          part="pause"
          title={t(isStill ? 'playSnow' : 'pauseSnow')}
          aria-label={t(isStill ? 'playSnow' : 'pauseSnow')}
          onClick={() => {
            setIsStill(!isStill);
          }}
        >
          <Icon path={isStill ? PLAY : PAUSE} />
        </Button>
      </div>
    </Part>
  );
});
