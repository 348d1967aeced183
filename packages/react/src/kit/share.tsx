import { useState, type ReactElement } from 'react';
import { Button } from './button.js';
import { ByHand } from './by-hand.js';
import { inertIf } from './focus.js';
import { useRoot } from './root/context.js';
import { useIsBrowser } from './use-is-browser.js';

/** The player closed the sheet, or tapped again while it was open. */
const DECLINED = ['AbortError', 'InvalidStateError'];

/** "Copy result", with "Share" beside it on a device that has a share sheet. */
export function Share(given: { text: string }): ReactElement | null {
  const { state, controls, props, t } = useRoot();
  const [isCopied, setIsCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string>();
  const hasSheet = useIsBrowser() && 'share' in navigator;
  if (!controls.share) return null;

  const textToShare = (): string => props.share?.(given.text, state) ?? given.text;

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
    } catch {
      // There is no clipboard on plain HTTP, nor in most iframes.
      setUncopied(text);
    }
    props.onEvent?.({ type: 'share', text });
  }

  async function share(text: string): Promise<void> {
    try {
      await navigator.share({ text });
    } catch (error) {
      // An iframe has the method, but may not be allowed to use it.
      return DECLINED.includes((error as Error).name) ? undefined : copy(text);
    }
    props.onEvent?.({ type: 'share', text });
  }

  return (
    <>
      {hasSheet && <Button onClick={() => void share(textToShare())}>{t('shareResult')}</Button>}
      <Button onClick={() => void copy(textToShare())}>
        <span className="gm-stack" aria-live="polite">
          <span inert={inertIf(isCopied)}>{t('copyResult')}</span>
          {isCopied && <span>{t('copied')}</span>}
        </span>
      </Button>
      {uncopied !== undefined && <ByHand text={uncopied} />}
    </>
  );
}
