import { createMatch, type Match } from '@games/core/engine';
import { floodIt, solveAsync, type FloodItSolution, type FloodItView } from '@games/core/flood-it';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../kit/button.js';
import { useLatest } from '../kit/use-latest.js';
import type { FloodItScreen } from './screen.js';
import { colorName, type Words } from './words.js';

type FloodItMatch = Match<typeof floodIt>;

const MS_PER_MOVE = 750;

interface Found extends FloodItSolution {
  /** A match of its own, so that the player's is never touched. */
  replay: FloodItMatch;
}

async function findBest(
  { setup, view, history }: FloodItMatch,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Found> {
  const { moves, optimal } = await solveAsync(setup, { effort: 'optimal', signal, onProgress });
  // A search that stopped short of a proof may have been beaten by the player.
  const isBeaten = view.status === 'won' && history.length < moves.length;
  return {
    moves: isBeaten ? history.map(({ move }) => move) : moves,
    optimal,
    replay: createMatch({ ...floodIt, setup: () => ({ ...setup, moveLimit: null }) }),
  };
}

interface BestSolutionProps {
  screen: FloodItScreen;
  /** Gets each position of the replay, for the board to show. */
  onView: (view: FloodItView) => void;
  say: (said: string) => void;
  onClose: () => void;
}

/** Takes the result's place: searches, and then replays what it found. */
export function BestSolution(props: BestSolutionProps): ReactElement {
  const { match, t } = props.screen;
  const [percent, setPercent] = useState(0);
  const [found, setFound] = useState<Found>();

  const latest = useLatest(props);
  useEffect(() => {
    const search = new AbortController();
    findBest(match, search.signal, (share) => {
      setPercent(Math.floor(share * 100));
    }).then(
      (best) => {
        const { onView, say, screen } = latest();
        setFound(best);
        onView(best.replay.view);
        say(screen.t(best.optimal ? 'proved' : 'unproved'));
      },
      (fault: unknown) => {
        if (!search.signal.aborted) throw fault;
      },
    );
    return () => {
      search.abort();
    };
  }, [match, latest]);

  const heading = found ? t('solution', { count: found.moves.length }) : t('searching');
  const close = <Button onClick={props.onClose}>{t(found ? 'close' : 'cancel')}</Button>;
  return (
    <div className="gm-result" role="group" aria-label={heading} tabIndex={-1} data-landing>
      <p className="gm:text-lg gm:leading-[1.2] gm:font-bold">{heading}</p>
      {found ? (
        <Replay {...found} t={t} onView={props.onView} closeButton={close} />
      ) : (
        <>
          <progress className="gm-search" aria-label={heading} max={100} value={percent} />
          <div>{close}</div>
        </>
      )}
    </div>
  );
}

interface ReplayProps extends Found, Pick<BestSolutionProps, 'onView'> {
  t: Words;
  closeButton: ReactElement;
}

function Replay({ moves, replay, t, onView, closeButton }: ReplayProps): ReactElement {
  const [isPaused, setIsPaused] = useState(false);
  const move = replay.view.movesUsed;
  const isRunning = !isPaused && move < moves.length;

  function step(): void {
    const color = moves[move];
    if (color === undefined) replay.restart();
    else replay.play(color);
    onView(replay.view);
  }

  const latestStep = useLatest(step);
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setTimeout(() => {
      latestStep()();
    }, MS_PER_MOVE);
    return () => {
      clearTimeout(timer);
    };
  }, [isRunning, move, latestStep]);

  return (
    <>
      {/* A screen reader could not keep up with the running replay, so it hears single steps. */}
      <p className="gm:text-sm gm:text-muted" aria-live={isRunning ? 'off' : 'polite'}>
        {move
          ? t('replayMove', { move, count: moves.length, color: colorName(moves[move - 1], t) })
          : t('replayStart')}
      </p>
      <div className="gm:mt-1 gm:flex gm:flex-wrap gm:justify-center gm:gap-2">
        <Button
          className="gm-button gm-primary gm:min-w-19"
          onClick={() => {
            if (move === moves.length) step();
            setIsPaused(isRunning);
          }}
        >
          {t(isRunning ? 'pause' : 'play')}
        </Button>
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
