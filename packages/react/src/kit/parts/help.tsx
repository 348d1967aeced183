'use client';

import { useRoot } from '../root/context.js';
import { CloseButton, Panel } from './panel.js';
import { definePart } from './part.js';

/** "How to play", while the header's button has it open. */
export const Help = definePart(function Help(host) {
  const { t } = useRoot();
  return (
    <Panel name="help" heading={t('howToPlay')} {...host}>
      <p className="gm:leading-[1.55] gm:whitespace-pre-line">{t('rules')}</p>
      <div>
        <CloseButton />
      </div>
    </Panel>
  );
});
