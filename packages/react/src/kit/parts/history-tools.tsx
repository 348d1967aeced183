import type { historyLabels } from '@games/core/engine';
import type { Session } from '@games/core/session';
import type { ReactElement } from 'react';
import { HINT, REDO, RESTART, UNDO } from '../icons.js';
import { useRoot, type KitLabels, type RootValue } from '../root/context.js';
import { CommandTool } from './tools.js';

/** Undo, Redo, Hint and Restart, for a game whose wording has `historyLabels`. */
export function HistoryTools(): ReactElement {
  const { t } = useRoot<RootValue<Session, KitLabels & typeof historyLabels>>();

  return (
    <>
      <CommandTool command="undo" icon={UNDO}>
        {t('undo')}
      </CommandTool>
      <CommandTool command="redo" icon={REDO}>
        {t('redo')}
      </CommandTool>
      <CommandTool command="hint" icon={HINT}>
        {t('hint')}
      </CommandTool>
      <CommandTool command="restart" icon={RESTART}>
        {t('restart')}
      </CommandTool>
    </>
  );
}
