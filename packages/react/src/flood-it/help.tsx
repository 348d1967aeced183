'use client';

import { HelpPanel } from '../kit/parts/help.js';
import { definePart } from '../kit/parts/part.js';
import { commandOfR, KeyList } from '../kit/shortcuts.js';
import { useFloodIt } from './context.js';
import { COLOR_KEYS } from './words.js';

/** "How to play", while it is open: the rules, and each key that works in this game. */
export const Help = definePart(function Help(host) {
  const root = useFloodIt();
  const { state, controls, t } = root;
  const hasUndo = state.offers.undo && controls.undo;
  const again = commandOfR(root);
  const keys = [
    [`1–${COLOR_KEYS[state.view.colors - 1]}`, 'pickColor', true],
    ['H', 'hint', state.offers.hint && controls.hint],
    ['Z', 'undo', hasUndo],
    ['Y', 'redo', hasUndo],
    ['R', again === 'next' ? 'newBoard' : 'restart', !!again],
    ['M', 'marks', true],
  ] as const;

  return (
    <HelpPanel {...host}>
      <KeyList
        label={t('keys')}
        keys={keys.map(([key, label, isOffered]) => [key, isOffered && t(label)])}
      />
    </HelpPanel>
  );
});
