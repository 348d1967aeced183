'use client';

import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { definePart, Part } from '../kit/parts/part.js';
import { useCommandLine } from './command-line.js';
import { isSpectator, useAdventure } from './context.js';
import { ENGLISH } from './english.js';

const DIRECTIONS = ['north', 'west', 'east', 'south'] as const;

/** The compass and the chips. In a fight, the monster's next attack takes the compass's place. */
export const Pad = definePart(function Pad(host) {
  const { state } = useAdventure();
  const { fight, turns } = state.view;
  if (isSpectator(state)) return null;

  return (
    <Part name="pad" {...(fight && { state: 'fighting' })} {...host}>
      <div className="gm-choices">
        {fight ? (
          <p key={turns} className="gm-tell" {...ENGLISH}>
            {fight.warning}
          </p>
        ) : (
          <Compass />
        )}
        <Chips />
      </div>
    </Part>
  );
});

function Compass(): ReactElement {
  const { state, t } = useAdventure();
  const { send } = useCommandLine();

  return (
    <div className="gm-compass" role="group" aria-label={t('compass')} dir="ltr">
      {DIRECTIONS.map((direction) => (
        <Button
          key={direction}
          part="direction"
          aria-label={t(direction)}
          title={t(direction)}
          disabled={!state.can.play || !state.view.here.exits.includes(direction)}
          onClick={() => {
            send(direction);
          }}
        >
          <span translate="no">{t(`${direction}Short`)}</span>
        </Button>
      ))}
    </div>
  );
}

/** Things to do here or, while a command is being typed, its completions. */
function Chips(): ReactElement {
  const { state, t } = useAdventure();
  const { completions, isTapping, send } = useCommandLine();
  const isCompleting = completions.length > 0 && !state.view.fight;
  const chips = isCompleting
    ? completions.map((command) => ({ label: command, command }))
    : // The hint has a button among the tools.
      state.game.chips.filter(({ command }) => command !== 'hint');
  const chipsRef = useRef<HTMLDivElement>(null);
  const first = chips[0]?.command;
  useEffect(() => {
    // Scrolled at once, it would make the browser lay the page out in the middle of React's task.
    const frame = requestAnimationFrame(() => {
      if (chipsRef.current) chipsRef.current.scrollTop = 0;
    });
    return () => cancelAnimationFrame(frame);
  }, [first]);

  return (
    <div
      ref={chipsRef}
      className="gm-chips"
      role="group"
      aria-label={t('actions')}
      tabIndex={-1}
      data-completing={isCompleting || undefined}
      data-landing={isTapping || undefined}
    >
      {chips.map(({ label, command }) => (
        <Button
          key={command}
          part="chip"
          disabled={!state.can.play}
          {...ENGLISH}
          onClick={() => {
            send(command);
          }}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
