'use client';

import { Tool } from '../kit/button.js';
import { HINT, UNDO } from '../kit/icons.js';
import { PanelTool } from '../kit/parts/panel.js';
import { definePart } from '../kit/parts/part.js';
import { CommandTool, ToolRow } from '../kit/parts/tools.js';
import { useRace } from './context.js';

const GAUGE = 'M5 18a8.5 8.5 0 1114 0zm7-4l4-5';
const LINES = 'M5 6h14M5 12h14M5 18h9';

/** Undo, Hint, Speed, and the button for `LogPanel`. It draws nothing beside the set-up form. */
export const Tools = definePart(function Tools(host) {
  const { state, autoplay, panel, t } = useRace();
  if (state.game.isSettingUp) return null;

  return (
    <ToolRow data-reviewing={panel?.name === 'review' || undefined} {...host}>
      <CommandTool command="undo" icon={UNDO}>
        {t('undo')}
      </CommandTool>
      <CommandTool command="hint" icon={HINT}>
        {t('hint')}
      </CommandTool>
      {!state.room && (
        <Tool icon={GAUGE} onClick={autoplay.changeSpeed}>
          {t('speed', { speed: autoplay.speed })}
        </Tool>
      )}
      <div className="gm-log-tool">
        <PanelTool name="log" icon={LINES}>
          {t('log')}
        </PanelTool>
      </div>
    </ToolRow>
  );
});
