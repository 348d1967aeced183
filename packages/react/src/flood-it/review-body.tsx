import { loadMatch } from '@games/core/engine';
import { floodIt, reviewFlood, type FloodItReview } from '@games/core/flood-it';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { PrimaryButton } from '../kit/button.js';
import { CloseButton } from '../kit/parts/panel.js';
import { useFloodIt } from './context.js';
import { ReviewChart } from './review-chart.js';
import { startPractice } from './review-practice.js';
import { blamedMoves, describeReview, ReviewTable } from './review-words.js';
import { matchAfter, useExhibit } from './use-exhibit.js';

interface Study {
  review: FloodItReview;
  /** The index of the costly move on show. */
  chosen: number | undefined;
}

/** Each ending's review, so that coming back from practice costs no second search. */
const studies = new WeakMap<object, Study>();

/** Studies a saved game, and then says where it was won or lost. */
export function ReviewBody({ save }: { save: string }): ReactElement {
  const { state, t } = useFloodIt();
  const { last } = state;
  const [study, setStudy] = useState(studies.get(last));
  const [percent, setPercent] = useState(0);

  useEffect(() => {
    if (study) return void studies.set(last, study);
    const search = new AbortController();
    const onProgress = (share: number): void => {
      setPercent(Math.floor(share * 100));
    };
    reviewFlood(loadMatch(floodIt, save), { signal: search.signal, onProgress }).then(
      (review) => {
        setStudy({ review, chosen: review.decisive[0] ?? blamedMoves(review)[0] });
      },
      (fault: unknown) => {
        if (!search.signal.aborted) throw fault;
      },
    );
    return () => {
      search.abort();
    };
  }, [save, last, study]);

  return (
    <>
      <p className="gm:text-sm gm:font-semibold" aria-live="polite">
        {study ? describeReview(study.review, t) : t('reviewing')}
      </p>
      {study ? (
        <Findings
          {...study}
          save={save}
          onChoose={(chosen) => {
            setStudy({ ...study, chosen });
          }}
        />
      ) : (
        <div className="gm-row">
          <progress className="gm-search" aria-label={t('reviewing')} max={100} value={percent} />
          <CloseButton />
        </div>
      )}
    </>
  );
}

function Findings(
  props: Study & { save: string; onChoose: (index: number) => void },
): ReactElement {
  const { review, chosen, save, onChoose } = props;
  const root = useFloodIt();
  const { colorName, t } = root;
  const move = review.moves[chosen ?? -1];

  const position = useMemo(() => {
    if (chosen === undefined) return undefined;
    const played = review.moves.slice(0, chosen).map(({ color }) => color);
    return matchAfter(loadMatch(floodIt, save).setup, played);
  }, [save, review, chosen]);
  useExhibit(position?.view, move?.best);

  const advice =
    move &&
    t('betterMove', {
      move: (chosen ?? 0) + 1,
      best: colorName(move.best),
      color: colorName(move.color),
    });

  return (
    <>
      <ReviewChart review={review} chosen={chosen} onChoose={onChoose} />
      {advice && (
        <p className="gm:text-sm" aria-live="polite">
          {move.proved ? advice : t('estimate', { figure: advice })}
        </p>
      )}
      <div className="gm-panel-buttons gm:justify-center">
        {position && (
          <PrimaryButton
            onClick={() => {
              startPractice(root, position.save());
            }}
          >
            {t('tryFromHere')}
          </PrimaryButton>
        )}
        <CloseButton />
      </div>
      <ReviewTable review={review} />
    </>
  );
}
