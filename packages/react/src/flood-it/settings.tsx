'use client';

import { useState, type ReactElement } from 'react';
import { Field } from '../kit/field.js';
import { onEnter } from '../kit/keys.js';
import { definePart } from '../kit/parts/part.js';
import { SettingsPanel, StartRow } from '../kit/parts/settings.js';
import { attempt } from '../kit/root/attempt.js';
import { useSessionEvents } from '../kit/root/context.js';
import { Select } from '../kit/select.js';
import { useFloodIt } from './context.js';
import { boardIn, explainRefusal } from './pasted-id.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
const SIDES = [6, 10, 14, 18, 22, 26, 30, 40, 60, 100];
const COLOR_COUNTS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
/** Simon Tatham's Flood refuses an ID with more colours than it is set to, at first this many. */
const TATHAMS_COLORS = 6;

/** The settings, while they are open: the next board's shape, or a pasted one, and this one's ID. */
export const Settings = definePart(function Settings(host) {
  return (
    <SettingsPanel {...host}>
      <BoardForm />
    </SettingsPanel>
  );
});

function BoardForm(): ReactElement {
  const { session, state, props, setPanel, t } = useFloodIt();
  const { view } = state;
  const [difficulty, setDifficulty] = useState(state.game.difficulty);
  const [shape, setShape] = useState(`${view.width}x${view.height}`);
  const [colors, setColors] = useState(view.colors);
  const [pasted, setPasted] = useState('');
  const [refusal, setRefusal] = useState<string>();

  useSessionEvents(session, (event) => {
    if (event.type === 'start') setPanel();
    if (event.type === 'refused' && event.command === 'deal') setRefusal(event.reason);
  });

  // The shape in play is always on offer, though the host or an ID may have made it an odd one.
  const shapes = [
    ...SIDES.filter((side) => side < view.width).map((side) => [side, side] as const),
    [view.width, view.height] as const,
    ...SIDES.filter((side) => side > view.width).map((side) => [side, side] as const),
  ];

  function start(): void {
    const [width, height] = shape.split('x').map(Number);
    const { value: board, error } = attempt(() => boardIn(pasted));
    if (error) setRefusal('invalid-option');
    else session.send({ type: 'deal', options: { width, height, colors, difficulty, board } });
  }

  return (
    <>
      <div className="gm:flex gm:flex-wrap gm:gap-2 gm:*:grow gm:*:basis-[7em]">
        {props.moveLimit === undefined && (
          <Select
            label={t('difficulty')}
            value={difficulty}
            choices={DIFFICULTIES.map((each) => [each, t(each)])}
            onChange={setDifficulty}
          />
        )}
        <Select
          label={t('size')}
          value={shape}
          choices={shapes.map(([width, height]) => [
            `${width}x${height}`,
            t('sizeChoice', { width, height }),
          ])}
          onChange={setShape}
        />
        <Select
          label={t('colors')}
          value={colors}
          choices={COLOR_COUNTS.map((count) => [count, String(count)])}
          onChange={setColors}
        />
      </div>
      <Field
        label={t('pasteId')}
        dir="ltr"
        value={pasted}
        aria-invalid={!!refusal}
        onChange={(event) => {
          setPasted(event.target.value);
          setRefusal(undefined);
        }}
        onKeyDown={onEnter(start)}
      />
      <CurrentId />
      <StartRow
        label={t('start')}
        onStart={start}
        refusal={refusal && explainRefusal(pasted, refusal, t)}
      />
    </>
  );
}

function CurrentId(): ReactElement | null {
  const { state, controls, t } = useFloodIt();
  const count = state.view.colors;
  if (!controls.share) return null;

  return (
    <>
      <Field
        label={t('currentId')}
        dir="ltr"
        readOnly
        value={state.game.boardId}
        onFocus={(event) => {
          event.target.select();
        }}
      />
      {count > TATHAMS_COLORS && (
        <p className="gm:text-sm gm:text-muted">{t('idManyColors', { count })}</p>
      )}
    </>
  );
}
