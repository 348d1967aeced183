import { loadingLabels, type Labels } from '@games/core/engine';
import { forwardRef, useEffect, useImperativeHandle, useRef, type HTMLAttributes } from 'react';
import { useLatest } from './use-latest.js';

/** The props of `StandIn`. Any other `div` attribute goes to its root. */
export interface StandInProps extends HTMLAttributes<HTMLDivElement> {
  /** The id of the game. One of ours gives it that card's height, as with default options. */
  game: string;
  /** The props of the card that it stands in for, of which it follows the look and the language. */
  card?: { daily?: unknown; fit?: unknown; theme?: unknown; labels?: unknown };
  /** Called once it nears the screen. */
  onNear?: (() => void) | undefined;
  /** Why the card cannot start. With `''`, it says only that it could not be loaded. */
  problem?: string | undefined;
  /** Called when the player asks for another try. */
  onRetry?: (() => void) | undefined;
}

/** How far from the screen, or from the edge of a box that scrolls, counts as near. */
const NEAR = { rootMargin: '400px', scrollMargin: '400px' };

/** Holds a card's room until its code or its data has come, or says why it has not. */
export const StandIn = forwardRef<HTMLDivElement, StandInProps>(function StandIn(props, ref) {
  const { game, card = {}, onNear, problem, onRetry, className, ...attributes } = props;
  const labels = card.labels as Labels<typeof loadingLabels> | undefined;
  const rootRef = useRef<HTMLDivElement>(null);
  const latestOnNear = useLatest(onNear);
  const isWaiting = !!onNear;
  const hasFailed = problem !== undefined;

  function t(key: keyof typeof loadingLabels): string {
    const label = labels?.[key] ?? loadingLabels[key];
    return typeof label === 'string' ? label : label.other;
  }

  useImperativeHandle(ref, () => rootRef.current as HTMLDivElement, []);
  useEffect(() => {
    if (!isWaiting) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      latestOnNear()?.();
    }, NEAR);
    observer.observe(rootRef.current as HTMLDivElement);
    return () => observer.disconnect();
  }, [isWaiting, latestOnNear]);

  function retry(): void {
    rootRef.current?.focus({ preventScroll: true });
    onRetry?.();
  }

  return (
    <div
      role="group"
      // Tab would otherwise pass over a game that has not come.
      tabIndex={hasFailed ? -1 : 0}
      {...attributes}
      className={`gm-root ${className ?? ''}`.trim()}
      data-game={game}
      data-state={hasFailed ? 'error' : 'loading'}
      data-games-theme={card.theme}
      data-fit={card.fit ? '' : undefined}
      ref={rootRef}
    >
      <div className="gm-part" data-part="card" data-stand-in={card.daily ? 'daily' : ''}>
        {hasFailed ? (
          <div role="alert">
            <p className="gm:font-bold gm:text-bad">{t(problem ? 'cannotStart' : 'cannotLoad')}</p>
            <p lang="en" dir="ltr">
              {problem}
            </p>
          </div>
        ) : (
          <p className="gm-loading">{t('loading')}</p>
        )}
        {hasFailed && onRetry && (
          <div>
            <button type="button" className="gm-part" data-part="button" onClick={retry}>
              {t('tryAgain')}
            </button>
          </div>
        )}
      </div>
    </div>
  );
});
