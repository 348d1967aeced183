import type { HangmanRun } from '@games/core/hangman';
import {
  manageContest,
  type ContestError,
  type ContestOwner,
  type ContestReport,
} from '@games/core/remote';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { contestAddress } from '../site/server.js';

const REFRESH_MS = 10_000;

interface Answer {
  /** The last that came, which stays while the server is out of reach. */
  report?: ContestReport<HangmanRun>;
  fault?: ContestError;
}

export interface LiveReport extends Answer {
  /** Makes a change, and then reads the report again. Resolves to why it was refused, if it was. */
  act: (change: (owner: ContestOwner) => Promise<void>) => Promise<string | undefined>;
}

/** A class's report, kept fresh while the page is in sight. */
export function useReport(id: string, key: string): LiveReport {
  const owner = useMemo(() => manageContest(contestAddress(id), key), [id, key]);
  const [answer, setAnswer] = useState<Answer>({});
  const askedRef = useRef(0);
  const isOpenRef = useRef(false);

  const refresh = useCallback(async () => {
    if (!isOpenRef.current) return;
    const asked = ++askedRef.current;
    const news = await owner.report<HangmanRun>().then(
      (report) => ({ report, fault: undefined }),
      (fault: ContestError) => ({ fault }),
    );
    // A slow answer must not bring back what has been changed since.
    if (asked === askedRef.current) setAnswer((old) => ({ ...old, ...news }));
  }, [owner]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    isOpenRef.current = true;
    async function poll(): Promise<void> {
      if (!document.hidden) await refresh();
      if (isOpenRef.current) timer = setTimeout(() => void poll(), REFRESH_MS);
    }
    const onReturn = (): void => void refresh();
    void poll();
    addEventListener('focus', onReturn);
    return () => {
      isOpenRef.current = false;
      clearTimeout(timer);
      removeEventListener('focus', onReturn);
    };
  }, [refresh]);

  return {
    ...answer,
    act: (change) =>
      change(owner).then(
        () => refresh().then(() => undefined),
        ({ reason, message }: ContestError) =>
          reason === 'offline' ? 'The server did not answer. Try again.' : message,
      ),
  };
}
