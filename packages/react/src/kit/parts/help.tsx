'use client';

import type { ReactElement, ReactNode } from 'react';
import { useRoot } from '../root/context.js';
import { CloseButton, Panel } from './panel.js';
import { definePart, type HostProps } from './part.js';

/** The rules, and after them anything that a game adds, such as its keys. */
export function HelpPanel({
  children,
  buttons,
  ...host
}: HostProps & { children?: ReactNode; buttons?: ReactNode }): ReactElement {
  const { t } = useRoot();
  return (
    <Panel name="help" heading={t('howToPlay')} {...host}>
      <p className="gm:leading-[1.55] gm:whitespace-pre-line">{t('rules')}</p>
      {children}
      <div className="gm-panel-buttons">
        <CloseButton />
        {buttons}
      </div>
    </Panel>
  );
}

/** "How to play", while the header's button has it open. */
export const Help = definePart(function Help(host) {
  return <HelpPanel {...host} />;
});
