import type { Session } from '@games/core/session';
import { useCallback, useState, type ReactNode } from 'react';
import type { OpenPanel, RootValue } from './context.js';

type ViewState = Pick<
  RootValue,
  'said' | 'saidSerial' | 'say' | 'panel' | 'setPanel' | 'placedPanels' | 'placePanel'
>;

/** What all games' parts share besides the session: the status line, and the open panel. */
export function useViewState(
  session: Session | undefined,
  last: { serial: number } | undefined,
): ViewState {
  const [message, setMessage] = useState<{ last?: unknown; said?: ReactNode; count: number }>({
    count: 0,
  });
  const [panel, setPanel] = useState<OpenPanel>();

  const [placedPanels, setPlacedPanels] = useState<readonly string[]>([]);

  const placePanel = useCallback((name: string) => {
    setPlacedPanels((names) => [...names, name]);
    return () => {
      setPlacedPanels((names) => names.filter((other) => other !== name));
    };
  }, []);

  function say(said: ReactNode): void {
    // A message may follow a move in the same event, before that move is drawn.
    const latest = session?.state.last;
    setMessage(({ count }) => ({ last: latest, said, count: count + 1 }));
  }

  return {
    said: message.last === last ? message.said : undefined,
    saidSerial: `${last?.serial} ${message.count}`,
    say,
    panel,
    setPanel,
    placedPanels,
    placePanel,
  };
}
