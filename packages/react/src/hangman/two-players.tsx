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
  const { t, session, options, match, memo, view } = screen;
  // The field is uncontrolled, since React would copy the secret into its `value` attribute.
  const [word, setWord] = useState('');
  const [isRefused, setIsRefused] = useState(false);

  function start(): void {
    const isPlaying = view.status === 'playing';
    const guesses = [...match.setup.guessed, ...match.history.map(({ move }) => move)];
    try {
      session.deal({
        ...(isPlaying ? options : nextWord(options, memo)),
        guessed: undefined,
        word,
      });
      if (options.word === undefined)
        session.remember({ ...memo, setAside: isPlaying ? guesses : [] });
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
