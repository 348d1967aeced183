import type { AnyGame, Formatter, historyLabels } from '@games/core/engine';
import type { Session, SessionState } from '@games/core/session';
import type { ReactElement } from 'react';
import type { GameDefinition } from './definition.js';
import { Card } from './parts/card.js';
import { FigureList } from './parts/figures.js';
import { TitleRow } from './parts/header.js';
import { HistoryTools } from './parts/history-tools.js';
import { Part } from './parts/part.js';
import { ResultPanel } from './parts/result.js';
import { StatusLine } from './parts/status.js';
import { ToolRow } from './parts/tools.js';
import { describeResults } from './room/words.js';
import { useRoot, useSessionEvents, type KitLabels, type RootValue } from './root/context.js';
import { Dotted } from './unseen.js';

/** The headings of the result, for a game that brings none. */
export const endingLabels = { won: 'You win!', lost: 'You lose.', over: 'Game over' };

type Table = KitLabels & typeof historyLabels & typeof endingLabels;
export type AnyDefinition = GameDefinition<AnyGame, Table>;

/** The card of a game from `defineGame`. */
export function DefinedCard({ definition }: { definition: AnyDefinition }): ReactElement {
  const { session, state, say, t } = useRoot<RootValue<Session, Table>>();
  const { view, stats, hinted } = state;
  const { Board, labels } = definition;
  const figures = definition.figures?.(view, t) ?? [];
  const isEnded = view.status !== 'playing';
  const heading = isEnded ? describeEnding(definition, state, t) : '';
  const summary = [
    ...figures.map(([name, value]) => `${name}: ${value}`),
    t('hintsUsed', { count: stats.hints }),
    t('undosUsed', { count: stats.undos }),
  ].join(' · ');

  useSessionEvents(session, (event) => {
    if (event.type === 'refused' && Object.hasOwn(labels, event.reason))
      say(t(event.reason as keyof Table));
  });

  function play(move: unknown): void {
    session.send({ type: 'play', move });
  }

  return (
    <Card
      header={
        <TitleRow>
          <FigureList figures={figures} />
        </TitleRow>
      }
      board={
        <Part name="board">
          <div className="gm-host gm:grid gm:items-center gm:fit:h-full gm:fit:overflow-auto">
            <Board view={view} play={play} t={t} hinted={hinted} state={state} />
          </div>
        </Part>
      }
      result={
        isEnded && (
          <ResultPanel heading={heading} share={`${t('title')}: ${heading}\n${summary}`}>
            <Dotted>{summary}</Dotted>
          </ResultPanel>
        )
      }
      status={<StatusLine>{`${heading} ${definition.status?.(view, t) ?? ''}`.trim()}</StatusLine>}
      tools={
        <ToolRow>
          <HistoryTools />
        </ToolRow>
      }
    />
  );
}

function describeEnding(
  { game, result }: AnyDefinition,
  { view, room }: SessionState,
  t: Formatter<Table>,
): string {
  const count = room?.names.length ?? game.seats?.count ?? 1;
  if (count === 1) {
    if (result) return t(result(view).won ? 'won' : 'lost');
    return t(view.status === 'won' || view.status === 'lost' ? view.status : 'over');
  }
  // With no room, the players share this screen.
  const results = room
    ? room.results
    : Array.from({ length: count }, (_, seat) => game.seats?.result?.(view, seat));
  if (!results?.every((each) => !!each)) return t('over');
  const { seat = null, names = [] } = room ?? {};
  // The game's own labels head a player's win or loss.
  const isDecided = seat !== null && results.some(({ won }) => won);
  return isDecided
    ? t(results[seat]?.won ? 'won' : 'lost')
    : describeResults(results, { seat, names }, t);
}
