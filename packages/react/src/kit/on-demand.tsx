import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './button.js';
import { useRoot } from './root/context.js';
import { useLatest } from './use-latest.js';

interface Loading<Code> {
  /** Absent until it has loaded. */
  code?: Code;
  hasFailed?: boolean;
}

/** Calls `load`, a dynamic import, once `isWanted`. After a failure, `retry` calls it again. */
export function useOnDemand<Code>(
  load: () => Promise<Code>,
  isWanted = true,
): Loading<Code> & { retry: () => void } {
  const [loading, setLoading] = useState<Loading<Code>>({});
  const latestLoad = useLatest(load);
  const isDue = isWanted && !loading.code && !loading.hasFailed;

  useEffect(() => {
    if (!isDue) return;
    latestLoad()().then(
      (code) => {
        setLoading({ code });
      },
      () => {
        setLoading({ hasFailed: true });
      },
    );
  }, [isDue, latestLoad]);

  function retry(): void {
    setLoading({});
  }

  return { ...loading, retry };
}

/** Draws `children` once the code has loaded. If it fails, says so and offers another try. */
export function OnDemand<Code>(props: {
  load: () => Promise<Code>;
  children: (code: Code) => ReactNode;
}): ReactElement {
  const { t } = useRoot();
  const { code, hasFailed, retry } = useOnDemand(props.load);
  if (code) return <>{props.children(code)}</>;

  return (
    <div className="gm-row gm:text-sm">
      {hasFailed ? (
        <>
          <p role="alert">{t('cannotLoad')}</p>
          <Button onClick={retry}>{t('tryAgain')}</Button>
        </>
      ) : (
        <p className="gm:text-muted">{t('loading')}</p>
      )}
    </div>
  );
}
