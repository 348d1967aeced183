import { createAdventure, type Story } from '@games/core/adventure';
import { createMatch } from '@games/core/engine';
import { Adventure } from '@games/react/adventure';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Tabs } from '../site/tabs.js';

const SEED = 'builder';
const MOVE_MS = 900;
const MODES = ['Play', 'Watch the proof'] as const;

/** The hints play the story to its end. */
function Proof({ story, isPaused }: { story: Story; isPaused: boolean }): ReactElement {
  const match = useMemo(() => createMatch(createAdventure(story), { seed: SEED }), [story]);
  useEffect(() => {
    if (isPaused) return;
    const timer = setInterval(() => {
      const move = match.hint();
      if (move) match.play(move);
    }, MOVE_MS);
    return () => clearInterval(timer);
  }, [match, isPaused]);
  return <Adventure story={story} match={match} fit />;
}

/** A game goes on through an edit of the prose. One that has not begun starts afresh, to show the new words. */
function Play({ story }: { story: Story }): ReactElement {
  const [begunWith, setBegunWith] = useState<Story>();
  const shown = begunWith ?? story;
  const key = useMemo(() => JSON.stringify(shown), [shown]);
  return (
    <Adventure
      key={key}
      story={story}
      seed={SEED}
      controls={{ settings: true }}
      fit
      onMove={() => setBegunWith(shown)}
    />
  );
}

/** The last version of the story that had no problems, to play or to watch. */
export function Preview({
  story,
  isStale,
}: {
  story: Story | undefined;
  isStale: boolean;
}): ReactElement {
  const [mode, setMode] = useState<(typeof MODES)[number]>('Play');
  const [round, setRound] = useState(0);
  const [isPaused, setIsPaused] = useState(false);

  return (
    <section
      aria-label="Preview"
      className="grid h-[min(100svh-1rem,46rem)] min-h-140 grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] gap-1 lg:sticky lg:top-2"
    >
      <div className="flex items-center gap-x-4 text-sm *:first:me-auto">
        <Tabs label="Preview" choices={MODES} value={mode} onChange={setMode} />
        {mode !== 'Play' && (
          <button type="button" className="link min-h-11" onClick={() => setIsPaused(!isPaused)}>
            {isPaused ? 'Go on' : 'Pause'}
          </button>
        )}
        <button type="button" className="link min-h-11" onClick={() => setRound(round + 1)}>
          Start over
        </button>
      </div>
      <div key={`${round} ${story?.id}`}>
        {story &&
          (mode === 'Play' ? <Play story={story} /> : <Proof story={story} isPaused={isPaused} />)}
      </div>
      <p className="min-h-5 text-center text-sm text-bad">
        {isStale &&
          (story ? 'This is the last version that had no problems.' : 'Mend the problems to play.')}
      </p>
    </section>
  );
}
