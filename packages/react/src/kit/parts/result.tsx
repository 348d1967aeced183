import { useId, type ReactElement, type ReactNode } from 'react';
import { PrimaryButton } from '../button.js';
import { describeDay } from '../daily/words.js';
import { playAgain, useRoot } from '../root/context.js';
import { Share } from '../share.js';
import { Stop } from '../unseen.js';
import { Part, type HostProps } from './part.js';

interface ResultPanelProps extends HostProps {
  heading: string;
  /** The figures, in a line or two. */
  children?: ReactNode;
  /** What is shared. It names the game. A daily game shares the day's result instead. */
  share: string;
  /** A last line for the day's result, with what else a friend needs to find the puzzle. */
  puzzleId?: string | undefined;
  /** Stands in for "Play again". */
  againLabel?: string | undefined;
  /** More buttons, after those two. */
  actions?: ReactNode;
}

/** The panel at the end of every game. */
export function ResultPanel(props: ResultPanelProps): ReactElement {
  const { heading, children, share, puzzleId, againLabel, actions, hostChildren, ...host } = props;
  const root = useRoot();
  const { session, state, t } = root;
  const shared = describeDay(root, puzzleId) ?? share;
  const id = useId();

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
          <span>{heading}</span>
          <Stop after={heading} />
        </p>
        <div className="gm:text-sm gm:text-muted">{children}</div>
        {state.daily?.isPractice && <p className="gm:text-xs">{t('firstResultStands')}</p>}
      </div>
      <div className="gm-row gm:mt-1">
        {(state.can.next || state.can.restart) && (
          <PrimaryButton onClick={() => playAgain(session)}>
            {againLabel ?? t('playAgain')}
          </PrimaryButton>
        )}
        <Share key={shared} text={shared} />
        {actions}
        {hostChildren}
      </div>
    </Part>
  );
}
