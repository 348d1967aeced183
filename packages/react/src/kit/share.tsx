import { useState, type ReactElement } from 'react';
import { Button } from './button.js';
import { away } from './focus.js';
import { useRoot } from './root/context.js';

/** "Copy result", and a field to copy it from by hand when there is no clipboard. */
export function Share(given: { text: string }): ReactElement | null {
  const { state, controls, props, t } = useRoot();
  const [isCopied, setIsCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string>();
  if (!controls.share) return null;

  async function copy(): Promise<void> {
    const text = props.share?.(given.text, state) ?? given.text;
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
    } catch {
      // There is no clipboard on plain HTTP, nor in most iframes.
      setUncopied(text);
    }
    props.onEvent?.({ type: 'share', text });
  }

  return (
    <>
      <Button onClick={() => void copy()}>
        <span className="gm-stack" aria-live="polite">
          <span {...away(isCopied)}>{t('copyResult')}</span>
          {isCopied && <span>{t('copied')}</span>}
        </span>
      </Button>
      {uncopied !== undefined && (
        <textarea
          className="gm-input gm:order-1 gm:py-2"
          form=""
          rows={3}
          readOnly
          aria-label={t('copyByHand')}
          value={uncopied}
          ref={selectAll}
        />
      )}
    </>
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}
