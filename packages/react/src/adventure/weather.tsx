import { useState, type ReactElement } from 'react';
import { Button, Icon } from '../kit/button.js';
import { useAdventure } from './context.js';

const PAUSE = 'M9 7v10m6-10v10';
const PLAY = 'M9 7v10l8-5z';

/** Scattered marks, drawn twice over so that a fall of 200 pixels repeats without a seam. */
function scatter(layer: number, length: number): string {
  return Array.from({ length: 70 + layer * layer * 70 }, (_, mark) => {
    const x = (mark * mark * 31 + mark * 389 + layer * 97) % 1400;
    return `M${x} ${(mark * 73 + layer * 41) % 200}v${length}m0 ${200 - length}v${length}`;
  }).join('');
}

function Layer({ layer, length }: { layer: number; length: number }): ReactElement {
  const [path] = useState(() => scatter(layer, length));
  return (
    <svg className="gm-falling" aria-hidden>
      <path d={path} />
    </svg>
  );
}

/** What falls in this story: a little indoors, more outside, most in a storm, and none after a win. */
export function Falling(): ReactElement[] {
  const { state, story } = useAdventure();
  const { status, indoors, blizzard } = state.view;
  const falling = story.look?.falling;
  const layers = indoors ? [0] : blizzard ? [0, 1, 2] : [0, 1];
  return (falling && status !== 'won' ? layers : []).map((layer) => (
    <Layer key={`${falling} ${layer}`} layer={layer} length={falling === 'rain' ? 9 : 0} />
  ));
}

export function PauseButton(props: {
  isStill: boolean;
  onChange: (isStill: boolean) => void;
}): ReactElement {
  const { isStill, onChange } = props;
  const label = useAdventure().t(isStill ? 'playSnow' : 'pauseSnow');
  return (
    <Button part="pause" title={label} aria-label={label} onClick={() => onChange(!isStill)}>
      <Icon path={isStill ? PLAY : PAUSE} />
    </Button>
  );
}
