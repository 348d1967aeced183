'use client';

import { HelpPanel } from '../kit/parts/help.js';
import { definePart } from '../kit/parts/part.js';
import { commandOfR, KeyList } from '../kit/shortcuts.js';
import { useRace } from './context.js';
import { isPlayer } from './race.js';

/** "How to play", while it is open: the rules, and each key that works in this race. */
export const Help = definePart(function Help(host) {
  const root = useRace();
  const { state, controls, t } = root;
  const steers = state.game.isSettingUp || state.view.robots.some(isPlayer);
  const again = commandOfR(root);

  return (
    <HelpPanel {...host}>
      <KeyList
        label={t('keys')}
        keys={[
          ['↑', steers && t('up')],
          ['D', steers && t('diagonal')],
          ['→', steers && t('right')],
          ['H', state.offers.hint && controls.hint && t('hint')],
          ['Z', state.offers.undo && controls.undo && t('undo')],
          ['R', again && t('newRace')],
        ]}
      />
    </HelpPanel>
  );
});
