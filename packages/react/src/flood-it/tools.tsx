'use client';

import { HistoryTools } from '../kit/parts/history-tools.js';
import { definePart } from '../kit/parts/part.js';
import { CommandTool, ToolRow } from '../kit/parts/tools.js';
import { useFloodIt } from './context.js';

const NEW_BOARD = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13 0v6m-3-3h6';

/** Undo, Redo, Hint, Restart and New board. */
export const Tools = definePart(function Tools(host) {
  const { panel, t } = useFloodIt();

  return (
    <ToolRow data-reviewing={panel?.name === 'review' || undefined} {...host}>
      <HistoryTools />
      <CommandTool command="next" icon={NEW_BOARD}>
        {t('newBoard')}
      </CommandTool>
    </ToolRow>
  );
});
