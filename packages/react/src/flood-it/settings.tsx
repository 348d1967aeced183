'use client';

import { OnDemand } from '../kit/on-demand.js';
import { definePart } from '../kit/parts/part.js';
import { SettingsPanel } from '../kit/parts/settings.js';

/** The settings, while they are open: the next board's shape, or a pasted one, and this one's ID. */
export const Settings = definePart(function Settings(host) {
  return (
    <SettingsPanel {...host}>
      <OnDemand load={() => import('./settings-form.js')}>
        {({ SettingsForm }) => <SettingsForm />}
      </OnDemand>
    </SettingsPanel>
  );
});
