import { loadMatch } from '@games/core/engine';
import { floodIt, solveAsync, type FloodItSolution } from '@games/core/flood-it';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Button, PrimaryButton } from '../kit/button.js';
import { useBeforePaint } from '../kit/use-before-paint.js';
import { useLatest } from '../kit/use-latest.js';
import { useFloodIt } from './context.js';
import { matchAfter, useExhibit } from './use-exhibit.js';

const MS_PER_MOVE = 750;

/** The shortest solution so far, and the label that says how sure that is. */
export interface Found {
  moves: readonly number[];
  standing: 'proving' | 'proved' | 'unproved';
}

/** Reports a solution of a saved game's board at once, then each shorter one, and then the proof. */
export async function findBest(
  save: string,
  signal: AbortSignal,
  onFound: (found: Found) => void,
): Promise<void> {
  const { setup, view, history } = loadMatch(floodIt, save);
  const played = history.map(({ move }) => move);
  // The player may have beaten par, and so the search's first solutions.
  let best = view.status === 'won' && played.length < view.par ? played : setup.solution;

  function report({ moves, optimal }: FloodItSolution, otherwise: Found['standing']): void {
    if (moves.length < best.length) best = moves;
    onFound({ moves: best, standing: optimal ? 'proved' : otherwise });
  }

  onFound({ moves: best, standing: 'proving' });
  try {
    const onSolution = (solution: FloodItSolution): void => {
      report(solution, 'proving');
    };
    report(await solveAsync(setup, { effort: 'exhaustive', signal, onSolution }), 'unproved');
  } catch {
    // A phone may run out of memory before the search would stop by itself.
    if (!signal.aborted) onFound({ moves: best, standing: 'unproved' });
  }
}

interface ReplayProps {
  save: string;
  found: Found;
  closeButton: ReactElement;
}

/** Plays a solution on the board. A shorter one starts again from the deal. */
export function Replay({ save, found, closeButton }: ReplayProps): ReactElement {
  const { colorName, t } = useFloodIt();
  const { moves, standing } = found;
  const [isPaused, setIsPaused] = useState(false);
  const [place, setPlace] = useState({ moves, move: 0 });
  const move = place.moves === moves ? place.move : 0;
  const isRunning = !isPaused && move < moves.length;

  const setup = useMemo(() => ({ ...loadMatch(floodIt, save).setup, moveLimit: null }), [save]);
  useExhibit(useMemo(() => matchAfter(setup, moves.slice(0, move)).view, [setup, moves, move]));
  useSaid(t(standing));

  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setTimeout(() => {
      setPlace({ moves, move: move + 1 });
    }, MS_PER_MOVE);
    return () => {
      clearTimeout(timer);
    };
  }, [isRunning, moves, move]);

  function step(): void {
    setPlace({ moves, move: move < moves.length ? move + 1 : 0 });
  }

  return (
    <>
      {/* A screen reader could not keep up with the running replay, so it hears single steps. */}
      <p className="gm:text-sm gm:text-muted" aria-live={isRunning ? 'off' : 'polite'}>
        {move
          ? t('replayMove', { move, count: moves.length, color: colorName(moves[move - 1]) })
          : t('replayStart')}
      </p>
      <div className="gm-row gm:mt-1">
        <PrimaryButton
          className="gm-toggle"
          onClick={() => {
            if (move === moves.length) step();
            setIsPaused(isRunning);
          }}
        >
          {t(isRunning ? 'pause' : 'play')}
        </PrimaryButton>
        <Button
          onClick={() => {
            setIsPaused(true);
            step();
          }}
        >
          {t('step')}
        </Button>
        {closeButton}
      </div>
    </>
  );
}

/** Puts a message in the status line while the component is mounted. */
function useSaid(message: string): void {
  const latestSay = useLatest(useFloodIt().say);
  useBeforePaint(() => {
    latestSay()(message);
    return () => {
      latestSay()(undefined);
    };
  }, [message, latestSay]);
}
