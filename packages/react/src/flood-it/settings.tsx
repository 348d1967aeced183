import type { GameError } from '@games/core/engine';
import { formatBoard } from '@games/core/flood-it';
import { useState, type ReactElement } from 'react';
import { Field, Select } from '../kit/field.js';
import { onEnter } from '../kit/keys.js';
import { StartRow } from '../kit/start-row.js';
import { nextBoard } from './options.js';
import type { FloodItScreen } from './screen.js';
import type { Words } from './words.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
const SIDES = [6, 10, 14, 18, 22, 26, 30, 40, 60, 100];
const COLOR_COUNTS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
/** An ID anywhere in a message, which may have broken it over lines. */
const ID = /(\d{1,9})x(\d{1,9}):([\d\s]*)(?:,\s*\d+)?/i;

/** The board in pasted text. A field turns the line breaks between rows of digits into spaces. */
function boardIn(text: string): string | undefined {
  return ID.exec(text)?.[0] ?? (text.trim().replace(/\s+/g, '\n') || undefined);
}

/** A `GameError` speaks English to developers, so a player is told in the game's own words. */
function explain(text: string, { code }: GameError, t: Words): string {
  if (code === 'too-large') return t('idTooLarge');
  const [, width = 0, height = 0, digits = ''] = ID.exec(text) ?? [];
  const expected = Number(width) * Number(height);
  const actual = digits.replace(/\s/g, '').length;
  return expected === actual ? t('badId') : t('idCellCount', { expected, actual });
}

interface SettingsProps {
  screen: FloodItScreen;
  closeButton: ReactElement;
  onStart: () => void;
}

export function Settings({ screen, closeButton, onStart }: SettingsProps): ReactElement {
  const { view, match, options, session, t } = screen;
  const [difficulty, setDifficulty] = useState(options.difficulty ?? 'normal');
  const [shape, setShape] = useState(`${view.width}x${view.height}`);
  const [colors, setColors] = useState(view.colors);
  const [pasted, setPasted] = useState('');
  const [error, setError] = useState<GameError>();

  // The shape in play is always on offer, though the host or an ID may have made it an odd one.
  const shapes = [
    ...SIDES.filter((side) => side < view.width).map((side) => [side, side] as const),
    [view.width, view.height] as const,
    ...SIDES.filter((side) => side > view.width).map((side) => [side, side] as const),
  ];

  function start(): void {
    const [width, height] = shape.split('x').map(Number);
    const board = boardIn(pasted);
    try {
      session.deal({ ...nextBoard(options), width, height, colors, difficulty, board });
      onStart();
    } catch (refusal) {
      setError(refusal as GameError);
    }
  }

  return (
    <>
      <div className="gm:flex gm:flex-wrap gm:gap-3 gm:*:grow gm:*:basis-28">
        {options.moveLimit === undefined && (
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
        aria-invalid={!!error}
        onChange={(event) => {
          setPasted(event.target.value);
          setError(undefined);
        }}
        onKeyDown={onEnter(start)}
      />
      <StartRow
        label={t('start')}
        onStart={start}
        closeButton={closeButton}
        refusal={error && explain(pasted, error, t)}
      />
      {screen.controls.share && (
        <Field
          label={t('currentId')}
          dir="ltr"
          readOnly
          value={formatBoard(match.setup)}
          onFocus={(event) => {
            event.target.select();
          }}
        />
      )}
    </>
  );
}
