import { useState, type ReactElement } from 'react';
import { Field } from '../kit/field.js';
import { onEnter } from '../kit/keys.js';
import { StartRow } from '../kit/start-row.js';
import type { HangmanScreen } from './screen.js';
import { nextWord } from './tally.js';

interface TwoPlayersProps {
  screen: HangmanScreen;
  closeButton: ReactElement;
  onStart: () => void;
}

/** One player types a hidden word for the other to guess. */
export function TwoPlayers({ screen, closeButton, onStart }: TwoPlayersProps): ReactElement {
  const { t, session, options, view } = screen;
  // The field is uncontrolled, since React would copy the secret into its `value` attribute.
  const [word, setWord] = useState('');
  const [isRefused, setIsRefused] = useState(false);

  function start(): void {
    const isListWordDone = view.status !== 'playing';
    try {
      session.deal({ ...(isListWordDone ? nextWord(options) : options), guessed: undefined, word });
      onStart();
    } catch {
      setIsRefused(true);
    }
  }

  return (
    <>
      <Field
        label={t('enterSecret')}
        className="gm-input gm-masked"
        autoCapitalize="none"
        autoCorrect="off"
        aria-invalid={isRefused}
        data-landing
        onChange={(event) => {
          setWord(event.target.value);
          setIsRefused(false);
        }}
        onKeyDown={onEnter(start)}
      />
      <StartRow
        label={t('start')}
        onStart={start}
        closeButton={closeButton}
        refusal={isRefused && t('badSecret')}
      />
    </>
  );
}
