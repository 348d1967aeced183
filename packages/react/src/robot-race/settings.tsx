'use client';

import { CloseButton } from '../kit/parts/panel.js';
import { definePart } from '../kit/parts/part.js';
import { SettingsPanel } from '../kit/parts/settings.js';
import { SetUp } from './set-up.js';

/** The set-up form for the next race, while the header's button has it open. */
export const Settings = definePart(function Settings(host) {
  return (
    <SettingsPanel {...host}>
      <SetUp closeButton={<CloseButton />} />
    </SettingsPanel>
  );
});
