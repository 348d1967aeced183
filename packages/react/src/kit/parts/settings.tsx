import type { ReactElement, ReactNode } from 'react';
import { PrimaryButton } from '../button.js';
import { useRoot } from '../root/context.js';
import { CloseButton, Panel, useCloseUnless } from './panel.js';
import type { HostProps } from './part.js';

/** Whether the player may choose a game of their own. */
export function useHasSettings(): boolean {
  const { controls, state } = useRoot();
  return controls.settings && state.offers.deal;
}

/** The panel for a game's settings. */
export function SettingsPanel(props: HostProps & { children: ReactNode }): ReactElement {
  const { t } = useRoot();
  useCloseUnless('settings', useHasSettings());
  return <Panel name="settings" heading={t('settings')} {...props} />;
}

/** The buttons that end a settings panel. `refusal` says why the last try did not start a game. */
export function StartRow(props: {
  label: string;
  onStart: () => void;
  refusal?: string | false | undefined;
}): ReactElement {
  return (
    <div className="gm-panel-buttons">
      <PrimaryButton onClick={props.onStart}>{props.label}</PrimaryButton>
      <CloseButton />
      <p className="gm:text-sm gm:text-bad" role="alert">
        {props.refusal || ''}
      </p>
    </div>
  );
}
