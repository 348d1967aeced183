import { useContext, type ReactElement, type ReactNode } from 'react';
import { Button } from '../button.js';
import { useRoot } from '../root/context.js';
import { Unseen } from '../unseen.js';
import { useKeyed } from '../use-keyed.js';
import { InCard } from './panel.js';
import { Part, type HostProps } from './part.js';

// There is nearly always an ended game to go back to, so that button must not call for attention.
const QUIET =
  'gm:border-0 gm:bg-transparent gm:font-normal gm:text-muted gm:underline gm:underline-offset-3';

interface StatusLineProps extends HostProps {
  /** How things stand. Anything passed to `say` stands in for it until the match changes. */
  children?: ReactNode;
  /** More for a screen reader, after the usual words. Even `''` makes a repeated line be heard. */
  spoken?: ReactNode;
  /** The line is announced again when this changes. By default, at each change and each `say`. */
  announceKey?: string | number;
}

/** One line that screen readers announce, and the way back to earlier games. */
export function StatusLine({
  children,
  spoken,
  announceKey,
  ...host
}: StatusLineProps): ReactElement {
  const { session, state, said, saidSerial, placedPanels, t } = useRoot();
  const hasNoticePart = useContext(InCard) || placedPanels.includes('notice');
  const message = said ?? children;
  // New words get a new element, since a page translator may have replaced the old one's text.
  const key = `${announceKey ?? saidSerial} ${typeof message === 'string' ? message : ''}`;
  const [, serial] = useKeyed([key], () => undefined);
  // It keeps the sentences apart. It also varies, since Orca drops words that repeat the last ones.
  const gap = '\u00a0'.repeat(1 + (serial % 2));

  return (
    <Part name="status" {...host}>
      <p role="status">
        <span key={key}>
          {message}
          {(said || spoken !== undefined) && (
            <Unseen>
              {gap}
              {!said && spoken}
            </Unseen>
          )}
        </span>
      </p>
      {state.notice && !hasNoticePart && (
        <p className="gm:font-semibold" role="alert">
          {t(state.notice)}
        </p>
      )}
      {state.can.back && (
        <Button
          className={state.earlier?.kind === 'ended' ? QUIET : undefined}
          onClick={() => {
            session.send({ type: 'back' });
          }}
        >
          {t(state.earlier?.kind === 'restored' ? 'undoRestore' : 'bringBack')}
        </Button>
      )}
    </Part>
  );
}
