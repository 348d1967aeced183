import { createMatch, type AnyGame, type Match, type OptionsOf } from '@games/core/engine';
import type { GameProps, Stats } from '@games/react';
import { useMemo, useState, type ComponentType, type ReactElement } from 'react';
import { GAMES, type GameId } from '../site/catalog.js';
import { CopyButton } from '../site/copy-button.js';
import { pathTo } from '../site/path.js';
import { recall, remember } from '../site/storage.js';
import { OtherGames } from './other-games.js';
import { useToday } from './use-today.js';

/** What one game brings to its daily page. */
export interface DailySpec<G extends AnyGame> {
  game: G;
  Game: ComponentType<Pick<GameProps<G, unknown>, 'match' | 'storageKey' | 'controls' | 'onEnd'>>;
  options: OptionsOf<G> & object;
  /** How an ended match went, with nothing that would help another player. */
  summarize(match: Match<G>): string[];
}

function describeAids({ hints, undos, restarts }: Stats): string {
  const used = Object.entries({ hint: hints, undo: undos, restart: restarts })
    .filter(([, count]) => count)
    .map(([aid, count]) => `${count} ${aid}${count === 1 ? '' : 's'}`);
  return used.join(' · ') || 'Unaided';
}

/** Today's game, and its result. */
export function Daily<G extends AnyGame>({ spec }: { spec: DailySpec<G> }): ReactElement {
  const today = useToday();
  return <Day key={today} spec={spec} today={today} />;
}

function Day<G extends AnyGame>({
  spec,
  today,
}: {
  spec: DailySpec<G>;
  today?: string;
}): ReactElement {
  const id = spec.game.id as GameId;
  const resultKey = `games-demo:result:${id}`;
  const headline = `${GAMES[id].title}, ${today}`;
  // With a match of our own, "Play again" restarts today's game rather than dealing another.
  const match = useMemo(
    () => (today ? createMatch(spec.game, { ...spec.options, seed: today }) : undefined),
    [spec, today],
  );
  const [result, setResult] = useState(() => {
    const stored = today && recall(resultKey);
    return stored?.startsWith(headline) ? stored : undefined;
  });

  function record(ending: { match: Match<G>; stats: Stats }): void {
    // Playing it again, with the answer known, does not change the day's result.
    if (result && ending.stats.restarts) return;
    const text = [headline, ...spec.summarize(ending.match), describeAids(ending.stats)].join('\n');
    remember(resultKey, text);
    setResult(text);
  }

  return (
    <div className="grid grid-cols-1 items-start gap-x-10 gap-y-7 lg:grid-cols-[minmax(0,1fr)_20rem]">
      {match ? (
        <spec.Game
          match={match}
          storageKey={`games-demo:today:${id}`}
          controls={{ share: false }}
          onEnd={record}
        />
      ) : (
        <spec.Game {...spec.options} />
      )}
      <div className="grid gap-3 border-t border-ink pt-3">
        <h2 className="headline text-lg">Your result</h2>
        <p
          role="status"
          aria-label="Your result"
          className={`grid min-h-32 content-center rounded-xl border p-4 text-center text-sm/relaxed wrap-anywhere whitespace-pre-line ${result ? 'border-rule bg-card font-medium' : 'border-dashed border-edge text-muted'}`}
        >
          {result ?? 'Finish today’s game for a result to share. It gives nothing away.'}
        </p>
        <CopyButton
          className="button-solid"
          disabled={!result}
          text={() => `${result}\n${location.origin}${pathTo('today', id)}`}
        >
          Copy result
        </CopyButton>
        <h2 className="headline mt-5 text-lg">Also today</h2>
        <OtherGames except={id} />
      </div>
    </div>
  );
}
