import type { SnowQuestSuggestion, SnowQuestView } from '@games/core/snow-quest';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { ENGLISH } from './english.js';
import type { Translate } from './screen.js';

const DIRECTIONS = ['north', 'west', 'east', 'south'] as const;

interface PadProps {
  view: SnowQuestView;
  chips: readonly SnowQuestSuggestion[];
  /** Whether the focus comes here when its button goes, rather than raising a phone's keyboard. */
  isLanding: boolean;
  onSend: (command: string) => void;
  t: Translate;
}

/** The compass and the chips. In a fight, the monster's next attack takes the compass's place. */
export function Pad({ view, chips, isLanding, onSend, t }: PadProps): ReactElement {
  const { fight, here } = view;
  const chipsRef = useRef<HTMLDivElement>(null);
  const first = chips[0]?.command;
  useEffect(() => {
    (chipsRef.current as HTMLDivElement).scrollTop = 0;
  }, [first]);

  return (
    <div className="gm-choices" data-fight={!!fight || undefined}>
      {fight ? (
        <p key={view.turns} className="gm-tell" {...ENGLISH}>
          {fight.warning}
        </p>
      ) : (
        <div className="gm-compass" role="group" aria-label={t('compass')} dir="ltr">
          {DIRECTIONS.map((direction) => (
            <Button
              key={direction}
              aria-label={t(direction)}
              title={t(direction)}
              disabled={!here.exits.includes(direction)}
              onClick={() => {
                onSend(direction);
              }}
            >
              <span>{t(`${direction}Short`)}</span>
            </Button>
          ))}
        </div>
      )}
      <div
        ref={chipsRef}
        className="gm-chips"
        role="group"
        aria-label={t('actions')}
        tabIndex={-1}
        data-landing={isLanding || undefined}
      >
        {chips.map(({ label, command }) => (
          <Button
            key={command}
            {...ENGLISH}
            onClick={() => {
              onSend(command);
            }}
          >
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
