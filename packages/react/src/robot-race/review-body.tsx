import { loadMatch } from '@games/core/engine';
import { reviewRace, robotRace } from '@games/core/robot-race';
import { useMemo, useState, type ReactElement } from 'react';
import { CloseButton } from '../kit/parts/panel.js';
import { MoveChart } from '../kit/review/review-chart.js';
import { MoveTable } from '../kit/review/review-table.js';
import { useRace } from './context.js';
import { named } from './names.js';
import { BOTH, isPlayer, turnOf } from './race.js';
import {
  costliestRounds,
  describeCost,
  describeReview,
  describeShares,
  percentFor,
} from './review-words.js';
import { useExhibit } from './use-exhibit.js';

/** Says where a saved race was won or lost. A player in a room reads about their own robot. */
export function ReviewBody({ save }: { save: string }): ReactElement {
  const root = useRace();
  const { state, names, t } = root;
  const [firstName, secondName] = names;
  const seat = BOTH.find(
    (index) => index === state.room?.seat && isPlayer(state.view.robots[index]),
  );
  const match = useMemo(() => loadMatch(robotRace, save), [save]);
  const review = useMemo(() => reviewRace(match, seat), [match, seat]);
  const costliest = costliestRounds(review);
  const [chosen, setChosen] = useState(costliest[0]?.index);
  const costly = costliest.find(({ index }) => index === chosen);
  const shown = review.turns[chosen ?? -1];

  const position = useMemo(() => {
    if (!shown) return undefined;
    const hasBetter = review.decisive.includes(chosen ?? -1) && shown.best !== 'roll';
    return {
      view: named(shown.view, [firstName, secondName]),
      turns: match.history.slice(0, chosen).map(turnOf),
      best: hasBetter ? shown.best : shown.facing,
    };
  }, [match, review, shown, chosen, firstName, secondName]);
  useExhibit(position);

  // Once a robot is home, no chance is left to change.
  const turns = review.turns.filter(({ view }) => view.firstHome === null);
  const x = (taken: number): number => (100 * taken) / turns.length;
  const y = (chance: number): number => 100 - percentFor(review, chance);
  const corners = turns.map(({ after }, index) => `L${x(index + 1)} ${y(after)}`);
  const marks = turns
    .map(({ view: { round }, after }, index) => ({
      index,
      x: x(index + 1),
      y: y(after),
      number: round,
      name: t('roundNumber', { round }),
    }))
    .filter(({ index }) => costliest.some((round) => round.index === index));
  const caption = t('chanceOf', { name: names[review.robot] });

  return (
    <>
      <p className="gm:text-sm gm:font-semibold" aria-live="polite">
        {describeReview(review, root)}
      </p>
      {review.verdict !== 'dice' && <p className="gm:text-xs">{describeShares(review, root)}</p>}
      <MoveChart
        caption={caption}
        line={`M0 ${y(turns[0]?.before ?? 0)}${corners.join('')}`}
        goal={50}
        marks={marks}
        marksLabel={t('costlyRounds')}
        chosen={chosen}
        onChoose={setChosen}
      >
        <text y="50%" dx={4} dy={14}>
          {t('percent', { percent: 50 })}
        </text>
      </MoveChart>
      <div className="gm-panel-buttons gm:items-center">
        <p className="gm:flex-1 gm:text-sm" aria-live="polite">
          {costly ? describeCost(review, costly, root) : ''}
        </p>
        <CloseButton />
      </div>
      <MoveTable
        label={caption}
        columns={[
          t('round'),
          t('robotColumn'),
          t('facing'),
          t('bestColumn'),
          t('rollColumn'),
          caption,
        ]}
        rows={turns.map(({ view, robot, facing, best, steps, after }) => [
          view.round,
          names[robot],
          t(facing),
          best === 'roll' ? '' : t(best),
          steps,
          t('percent', { percent: Math.round(percentFor(review, after)) }),
        ])}
      />
    </>
  );
}
