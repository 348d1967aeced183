import type { ReactElement } from 'react';
import { useRoot } from './root/context.js';

/** A field with its text selected, for a page that can neither copy nor save it. */
export function ByHand({ text }: { text: string }): ReactElement {
  const { t } = useRoot();
  return (
    <textarea
      className="gm-input gm:order-1 gm:py-2"
      form=""
      rows={3}
      readOnly
      aria-label={t('copyByHand')}
      value={text}
      ref={selectAll}
    />
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}
