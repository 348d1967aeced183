import { loadingLabels } from '@games/core/engine';
import type { ReactElement } from 'react';
import type { Props } from './attributes.js';

interface StandInProps {
  /** Its `data-game`, by which the stylesheet gives it that card's height. */
  game: string;
  /** As much of the card's props as is known. */
  props: Props;
  error?: Error;
  onRetry?: (() => void) | undefined;
}

/** Holds the card's place while its props are on their way, or says why there are none. */
export function StandIn({ game, props, error, onRetry }: StandInProps): ReactElement {
  const { theme, lang, dir } = props as Record<string, string | undefined>;
  const labels = { ...loadingLabels, ...(props.labels as object) };
  return (
    <div
      className="gm-root"
      lang={lang}
      dir={dir}
      data-game={game}
      data-state={error ? 'error' : 'loading'}
      data-games-theme={theme}
      data-fit={props.fit ? '' : undefined}
    >
      <div className="gm-part" data-part="card" data-stand-in={props.daily ? 'daily' : ''}>
        {error ? (
          <div role="alert">
            <p className="gm:font-bold gm:text-bad">{labels.cannotStart}</p>
            <p lang="en" dir="ltr">
              {error.message}
            </p>
          </div>
        ) : (
          <p className="gm-loading">{labels.loading}</p>
        )}
        {onRetry && (
          <button type="button" className="gm-part" data-part="button" onClick={onRetry}>
            {labels.tryAgain}
          </button>
        )}
      </div>
    </div>
  );
}
