import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { useOnDemand } from '../kit/on-demand.js';
import { Part, type HostProps } from '../kit/parts/part.js';
import { useEscape } from '../kit/use-escape.js';
import { useFloodIt } from './context.js';
import type { Found } from './replay.js';

interface SolutionProps extends HostProps {
  save: string;
  onClose: () => void;
}

/** Takes the result's place. It replays the best solution found, while the search goes on. */
export function Solution({ save, onClose, ...host }: SolutionProps): ReactElement {
  const { t } = useFloodIt();
  const { code, hasFailed, retry } = useOnDemand(() => import('./replay.js'));
  const [found, setFound] = useState<Found>();
  useEscape(onClose);

  useEffect(() => {
    const search = new AbortController();
    void code?.findBest(save, search.signal, setFound);
    return () => {
      search.abort();
    };
  }, [code, save]);

  const heading = found ? t('solution', { count: found.moves.length }) : t('searching');
  const closeButton = <Button onClick={onClose}>{t(found ? 'close' : 'cancel')}</Button>;

  return (
    <Part name="result" role="group" aria-label={heading} tabIndex={-1} data-landing {...host}>
      <p className="gm:text-lg gm:leading-[1.2] gm:font-bold">{heading}</p>
      {code && found ? (
        <code.Replay save={save} found={found} closeButton={closeButton} />
      ) : (
        <>
          {hasFailed ? (
            <p role="alert">{t('cannotLoad')}</p>
          ) : (
            <progress className="gm-search" aria-label={heading} />
          )}
          <div className="gm-row">
            {hasFailed && <Button onClick={retry}>{t('tryAgain')}</Button>}
            {closeButton}
          </div>
        </>
      )}
    </Part>
  );
}
