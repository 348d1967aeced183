'use client';

import { useState, type ReactElement } from 'react';
import { Field } from '../kit/field.js';
import { inertIf } from '../kit/focus.js';
import { onEnter } from '../kit/keys.js';
import { OnDemand } from '../kit/on-demand.js';
import { definePart, Part } from '../kit/parts/part.js';
import { SettingsPanel, StartRow } from '../kit/parts/settings.js';
import { useSessionEvents } from '../kit/root/context.js';
import { useHangman } from './context.js';
import { useSecretField } from './use-secret-field.js';

/** "Two players", while it is open: one player types a hidden word for the other to guess. */
export const Settings = definePart(function Settings(host) {
  const { state, panel } = useHangman();
  if (state.room?.isSetting) {
    return (
      <Part name="panel" state="word" inert={inertIf(!!panel)} {...host}>
        <OnDemand load={() => import('./room-word.js')}>{({ RoomWord }) => <RoomWord />}</OnDemand>
      </Part>
    );
  }
  return (
    <SettingsPanel {...host}>
      <SecretForm />
    </SettingsPanel>
  );
});

function SecretForm(): ReactElement {
  const { session, setPanel, t } = useHangman();
  const secret = useSecretField();
  const [isRefused, setIsRefused] = useState(false);

  useSessionEvents(session, (event) => {
    if (event.type === 'start') setPanel();
    if (event.type === 'refused' && event.command === 'deal') setIsRefused(true);
  });

  function start(): void {
    session.send({ type: 'deal', options: { word: secret.read() } });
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
        {...secret.fieldProps}
        onChange={() => {
          setIsRefused(false);
        }}
        onKeyDown={onEnter(start)}
      />
      <StartRow label={t('start')} onStart={start} refusal={isRefused && t('badSecret')} />
    </>
  );
}
