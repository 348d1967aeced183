'use client';

import { Tool } from '../kit/button.js';
import { HINT, UNDO } from '../kit/icons.js';
import { definePart } from '../kit/parts/part.js';
import { CommandTool, ToolRow } from '../kit/parts/tools.js';
import { useCommandLine } from './command-line.js';
import { isSpectator, useAdventure } from './context.js';
import { Music } from './music/music.js';

const BOOKMARK = 'M7 4h10v16l-5-4-5 4z';
const OPEN_BOOK = 'M12 7v12c-2-2-6-2-9-1V6c3-1 7-1 9 1 2-2 6-2 9-1v12c-3-1-7-1-9 1';

/** "Undo", "Hint", "Save" and "Restore", each named as it is typed, and `Music`. */
export const Tools = definePart(function Tools(host) {
  const { state, t } = useAdventure();
  const { send } = useCommandLine();

  return (
    <ToolRow {...host}>
      <CommandTool command="undo" icon={UNDO}>
        {t('undo')}
      </CommandTool>
      <CommandTool command="hint" icon={HINT}>
        {t('hint')}
      </CommandTool>
      {!isSpectator(state) && (
        <>
          <Tool
            icon={BOOKMARK}
            disabled={!state.can.play}
            onClick={() => {
              send('save');
            }}
          >
            {t('save')}
          </Tool>
          <Tool
            icon={OPEN_BOOK}
            disabled={!state.game.hasSave}
            onClick={() => {
              send('restore');
            }}
          >
            {t('restore')}
          </Tool>
        </>
      )}
      <Music />
    </ToolRow>
  );
});
