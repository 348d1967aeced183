import { useState, type ReactElement } from 'react';
import { Select } from '../kit/field.js';
import { withNextSeed } from '../kit/spec.js';
import { StartRow } from '../kit/start-row.js';
import type { SnowQuestScreen } from './screen.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

interface SettingsProps {
  screen: SnowQuestScreen;
  closeButton: ReactElement;
  onStart: () => void;
}

/** Nothing changes until the player asks for a new game, so a slip loses no progress. */
export function Settings({ screen, closeButton, onStart }: SettingsProps): ReactElement {
  const { view, options, session, t } = screen;
  const [difficulty, setDifficulty] = useState(view.difficulty);

  function start(): void {
    session.deal({ ...(view.turns ? withNextSeed(options) : options), difficulty });
    onStart();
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
      <StartRow label={t('newGame')} onStart={start} closeButton={closeButton} />
    </>
  );
}
