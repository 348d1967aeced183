'use client';

import { HINT, REDO, RESTART, UNDO } from '../kit/icons.js';
import { definePart } from '../kit/parts/part.js';
import { CommandTool, ToolRow } from '../kit/parts/tools.js';
import { useFloodIt } from './context.js';

const NEW_BOARD = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13 0v6m-3-3h6';

/** Undo, Redo, Hint, Restart and New board. */
export const Tools = definePart(function Tools(host) {
  const { panel, t } = useFloodIt();

  return (
    <ToolRow data-reviewing={panel?.name === 'review' || undefined} {...host}>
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
      <CommandTool command="next" icon={NEW_BOARD}>
        {t('newBoard')}
      </CommandTool>
    </ToolRow>
  );
});
