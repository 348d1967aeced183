import { useId, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { PrimaryButton } from '../button.js';
import { playAgain, useRoot } from '../root/context.js';
import { Share } from '../share.js';
import { Part, type HostProps } from './part.js';

interface ResultPanelProps extends HostProps {
  heading: string;
  /** The figures, in a line or two. */
  children?: ReactNode;
  /** What is shared. It names the game. */
  share: string;
  /** Stands in for "Play again". */
  againLabel?: string | undefined;
  /** More buttons, after those two. */
  actions?: ReactNode;
}

/** The panel at the end of every game. */
export function ResultPanel(props: ResultPanelProps): ReactElement {
  const { heading, children, share, againLabel, actions, hostChildren, ...host } = props;
  const { session, state, t } = useRoot();
  const id = useId();

  function onPlayAgain(event: MouseEvent): void {
    // The second half of a double click on the last move would land here, and skip the result.
    if (event.detail < 2) playAgain(session);
  }

  return (
    <Part
      name="result"
      role="group"
      aria-label={t('result')}
      aria-describedby={id}
      tabIndex={-1}
      data-landing
      {...host}
    >
      <div id={id}>
        <p className="gm:mb-1 gm:text-xl gm:leading-[1.2] gm:font-bold gm:short:text-lg">
          {heading}
        </p>
        <div className="gm:text-sm gm:text-muted">{children}</div>
      </div>
      <div className="gm-row gm:mt-1">
        {(state.can.next || state.can.restart) && (
          <PrimaryButton onClick={onPlayAgain}>{againLabel ?? t('playAgain')}</PrimaryButton>
        )}
        <Share text={share} />
        {actions}
        {hostChildren}
      </div>
    </Part>
  );
}
