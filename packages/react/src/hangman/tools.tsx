'use client';

import { HINT } from '../kit/icons.js';
import { PanelTool } from '../kit/parts/panel.js';
import { definePart } from '../kit/parts/part.js';
import { useHasSettings } from '../kit/parts/settings.js';
import { CommandTool, ToolRow } from '../kit/parts/tools.js';
import { useHangman } from './context.js';

const PEOPLE =
  'M9 5a3 3 0 100 6 3 3 0 000-6M3 19a6 5 0 0112 0m1-13.8a3 3 0 010 5.6m2 3.9a6 5 0 013 4.3';

/** "Hint", and "Two players", which opens `Settings`. */
export const Tools = definePart(function Tools(host) {
  const { t } = useHangman();
  const hasSettings = useHasSettings();

  return (
    <ToolRow {...host}>
      <CommandTool command="hint" icon={HINT}>
        {t('hint')}
      </CommandTool>
      {hasSettings && (
        <PanelTool name="settings" icon={PEOPLE}>
          {t('settings')}
        </PanelTool>
      )}
    </ToolRow>
  );
});
