import type { AnyGame } from '@games/core/engine';
import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { Button, PrimaryButton } from './button.js';
import { away } from './focus.js';
import type { FrameLabels, Screen } from './screen.js';

interface ResultProps<G extends AnyGame, Memo> {
  screen: Screen<G, FrameLabels, Memo>;
  heading: string;
  /** The figures, in a line or two. */
  children?: ReactNode;
  /** What "Copy result" copies. It names the game. */
  share: string;
  /** More buttons, after those two. */
  actions?: ReactNode;
}

/** The panel at the end of every game. */
export function Result<G extends AnyGame, Memo>(props: ResultProps<G, Memo>): ReactElement {
  const { t, session, controls } = props.screen;
  const [copy, setCopy] = useState<'copied' | 'copyByHand'>();

  function playAgain(event: MouseEvent): void {
    // The second half of a double click on the last move would land here, and skip the result.
    if (event.detail < 2) session.playAgain();
  }

  async function copyResult(): Promise<void> {
    try {
      await navigator.clipboard.writeText(props.share);
      setCopy('copied');
    } catch {
      // There is no clipboard on plain HTTP, nor in most iframes.
      setCopy('copyByHand');
    }
  }

  return (
    <div className="gm-result" role="group" aria-label={t('result')} tabIndex={-1} data-landing>
      <p className="gm:text-xl gm:leading-[1.2] gm:font-bold">{props.heading}</p>
      <div className="gm:text-sm gm:text-muted">{props.children}</div>
      <div className="gm:mt-1 gm:flex gm:flex-wrap gm:justify-center gm:gap-2">
        <PrimaryButton onClick={playAgain}>{t('playAgain')}</PrimaryButton>
        {controls.share && (
          <Button onClick={() => void copyResult()}>
            <span className="gm-stack" aria-live="polite">
              <span {...away(copy === 'copied')}>{t('copyResult')}</span>
              {copy === 'copied' && <span>{t(copy)}</span>}
            </span>
          </Button>
        )}
        {props.actions}
      </div>
      {copy === 'copyByHand' && (
        <textarea
          className="gm-input gm:py-2"
          form=""
          rows={3}
          readOnly
          aria-label={t(copy)}
          value={props.share}
          ref={selectAll}
        />
      )}
    </div>
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}
