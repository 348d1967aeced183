import { useState, type ReactElement } from 'react';
import { PrimaryButton } from '../kit/button.js';
import { Field } from '../kit/field.js';
import { onEnter } from '../kit/keys.js';
import { useSessionEvents } from '../kit/root/context.js';
import { useHangman } from './context.js';

/** In a room, the form where one friend sets the word. The others are told to wait. */
export function RoomWord(): ReactElement {
  const { session, state, t } = useHangman();
  // The guesser is at another screen, so the word is typed in plain sight, and a slip can be seen.
  const [word, setWord] = useState('');
  const [isRefused, setIsRefused] = useState(false);

  useSessionEvents(session, (event) => {
    if (event.type === 'refused' && event.reason === 'invalid-option') setIsRefused(true);
  });

  function start(): void {
    // Only a room has this command.
    session.send({ type: 'word', word } as never);
  }

  if (state.room?.seat !== state.room?.setter) {
    return <p className="gm:text-center gm:text-muted">{t('choosingWord')}</p>;
  }
  return (
    <>
      <Field
        label={t('enterSecret')}
        autoCapitalize="none"
        aria-invalid={isRefused}
        data-landing
        value={word}
        onChange={(event) => {
          setWord(event.target.value);
          setIsRefused(false);
        }}
        onKeyDown={onEnter(start)}
      />
      <PrimaryButton disabled={state.phase !== 'ready'} onClick={start}>
        {t('start')}
      </PrimaryButton>
      <p className="gm:text-sm gm:text-bad" role="alert">
        {isRefused ? t('badSecret') : ''}
      </p>
    </>
  );
}
