import { useState, type ReactElement } from 'react';
import { Button } from './button.js';
import { inertIf } from './focus.js';
import { useRoot } from './root/context.js';
import { useIsBrowser } from './use-is-browser.js';

/** The player closed the sheet, or tapped again while it was open. */
const DECLINED = ['AbortError', 'InvalidStateError'];

/** Shares by the device's share sheet, or the clipboard, or else a field to copy from by hand. */
export function Share(given: { text: string }): ReactElement | null {
  const { state, controls, props, t } = useRoot();
  const [isCopied, setIsCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string>();
  // A translation that has only "Copy result" gets a button that does just that.
  const isUntranslated = props.labels?.copyResult && !props.labels.shareResult;
  const hasSheet = useIsBrowser() && 'share' in navigator && !isUntranslated;
  if (!controls.share) return null;

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
    } catch {
      // There is no clipboard on plain HTTP, nor in most iframes.
      setUncopied(text);
    }
  }

  async function share(): Promise<void> {
    const text = props.share?.(given.text, state) ?? given.text;
    try {
      await (hasSheet ? navigator.share({ text }) : copy(text));
    } catch (error) {
      if (DECLINED.includes((error as Error).name)) return;
      // An iframe has the method, but may not be allowed to use it.
      await copy(text);
    }
    props.onEvent?.({ type: 'share', text });
  }

  return (
    <>
      <Button onClick={() => void share()}>
        <span className="gm-stack" aria-live="polite">
          <span inert={inertIf(isCopied)}>{t(hasSheet ? 'shareResult' : 'copyResult')}</span>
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
