import type { ReactElement } from 'react';
import { Tool } from '../kit/button.js';
import { HINT, UNDO } from '../kit/icons.js';
import { isPlayer, isPlayersTurn, turnOf, type Race } from './race.js';
import type { Autoplay } from './use-autoplay.js';

const GAUGE = 'M5 18a8.5 8.5 0 1114 0zm7-4l4-5';

interface ToolsProps {
  race: Race;
  autoplay: Autoplay;
  onHint: () => void;
}

export function Tools({ race, autoplay, onHint }: ToolsProps): ReactElement {
  const { view, match, session, controls, t } = race;
  const hasPlayer = view.robots.some(isPlayer);
  const hasDecided = match.history.some((entry) => isPlayer(view.robots[turnOf(entry).robot]));

  /** Goes back to a player's last decision, taking the rival's answers with it. */
  function undo(): void {
    const current = session.current();
    while (current.undo() && !isPlayersTurn(current.view));
  }

  return (
    <>
      {hasPlayer && controls.undo && (
        <Tool icon={UNDO} disabled={!hasDecided} onClick={undo}>
          {t('undo')}
        </Tool>
      )}
      {hasPlayer && controls.hint && (
        <Tool icon={HINT} disabled={!isPlayersTurn(view)} onClick={onHint}>
          {t('hint')}
        </Tool>
      )}
      <Tool icon={GAUGE} onClick={autoplay.changeSpeed}>
        {t('speed', { speed: autoplay.speed })}
      </Tool>
    </>
  );
}
