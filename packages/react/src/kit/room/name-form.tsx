import { useState, type ReactElement } from 'react';
import { PrimaryButton } from '../button.js';
import { onEnter } from '../keys.js';
import { useRoot } from '../root/context.js';

/** A field for the player's name, and the button that sends it. */
export function NameForm(props: { action: string; onName: (name: string) => void }): ReactElement {
  const { t } = useRoot();
  const [name, setName] = useState('');
  const submit = (): void => props.onName(name.trim());

  return (
    <div className="gm-name-form">
      <input
        className="gm-input"
        form=""
        dir="auto"
        aria-label={t('yourName')}
        placeholder={t('yourName')}
        autoComplete="given-name"
        maxLength={24}
        value={name}
        onChange={(event) => setName(event.target.value)}
        onKeyDown={onEnter(submit)}
      />
      <PrimaryButton onClick={submit}>{props.action}</PrimaryButton>
    </div>
  );
}
