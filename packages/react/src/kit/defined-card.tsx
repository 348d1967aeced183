import type { AnyGame, historyLabels } from '@games/core/engine';
import type { Session } from '@games/core/session';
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
  const heading = isEnded ? t(endingOf(definition, view)) : '';
  const summary = [
    ...figures.map(([name, value]) => `${name}: ${value}`),
    t('hintsUsed', { count: stats.hints }),
    t('undosUsed', { count: stats.takebacks ?? stats.undos }),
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

function endingOf({ result }: AnyDefinition, view: { status: string }): keyof typeof endingLabels {
  if (result) return result(view).won ? 'won' : 'lost';
  return view.status === 'won' || view.status === 'lost' ? view.status : 'over';
}
