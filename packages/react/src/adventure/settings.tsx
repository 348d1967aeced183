'use client';

import { useState, type ReactElement } from 'react';
import { definePart } from '../kit/parts/part.js';
import { SettingsPanel, StartRow } from '../kit/parts/settings.js';
import { Select } from '../kit/select.js';
import { useCommandLine } from './command-line.js';
import { useAdventure } from './context.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

/** The choice of difficulty, while the header's button has it open. */
export const Settings = definePart(function Settings(host) {
  return (
    <SettingsPanel {...host}>
      <NewGameForm />
    </SettingsPanel>
  );
});

/** Nothing changes until the player asks for a new game, so a slip loses no progress. */
function NewGameForm(): ReactElement {
  const { session, state, setPanel, t } = useAdventure();
  const { setIsTapping } = useCommandLine();
  const [difficulty, setDifficulty] = useState(state.view.difficulty);

  function start(): void {
    session.send({ type: 'deal', options: { difficulty } });
    setIsTapping(true);
    setPanel();
  }

  return (
    <>
      <Select
        label={t('difficulty')}
        value={difficulty}
        choices={DIFFICULTIES.map((level) => [level, t(level)])}
        onChange={setDifficulty}
      />
      <p className="gm:text-sm gm:text-muted">{t('aboutDifficulty')}</p>
      <StartRow label={t('newGame')} onStart={start} />
    </>
  );
}
