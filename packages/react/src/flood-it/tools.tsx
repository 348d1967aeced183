import type { ReactElement } from 'react';
import { Tool } from '../kit/button.js';
import { HINT, REDO, RESTART, UNDO } from '../kit/icons.js';
import type { FloodItScreen } from './screen.js';

const NEW_BOARD = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13 0v6m-3-3h6';

interface ToolsProps {
  screen: FloodItScreen;
  onHint: () => void;
}

export function Tools({ screen, onHint }: ToolsProps): ReactElement {
  const { view, match, session, controls, t } = screen;
  return (
    <>
      {controls.undo && (
        <>
          <Tool icon={UNDO} disabled={!match.canUndo} onClick={() => session.current().undo()}>
            {t('undo')}
          </Tool>
          <Tool icon={REDO} disabled={!match.canRedo} onClick={() => session.current().redo()}>
            {t('redo')}
          </Tool>
        </>
      )}
      {controls.hint && (
        <Tool icon={HINT} disabled={view.status !== 'playing'} onClick={onHint}>
          {t('hint')}
        </Tool>
      )}
      <Tool
        icon={RESTART}
        disabled={!match.canUndo}
        onClick={() => {
          session.current().restart();
        }}
      >
        {t('restart')}
      </Tool>
      {!session.isFixed() && (
        <Tool icon={NEW_BOARD} onClick={session.playAgain}>
          {t('newBoard')}
        </Tool>
      )}
    </>
  );
}
