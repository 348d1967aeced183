import {
  surveyBoard,
  type floodIt,
  type floodItLabels,
  type FloodItView,
} from '@games/core/flood-it';
import { useMemo, useState, type ReactElement } from 'react';
import { Frame } from '../kit/frame.js';
import type { Screen } from '../kit/screen.js';
import { useMessage } from '../kit/use-message.js';
import { BestSolution } from './best-solution.js';
import { Board } from './board.js';
import { Clock } from './clock.js';
import { Ending } from './ending.js';
import type { FloodItProps } from './flood-it.js';
import { COLOR_KEYS, Palette } from './palette.js';
import { Settings } from './settings.js';
import { Tools } from './tools.js';
import { useWaterfall } from './use-waterfall.js';
import { colorName } from './words.js';

/** What the player chose, which outlasts each board. */
export interface Preferences {
  marks: boolean | undefined;
}

export type FloodItScreen = Screen<typeof floodIt, typeof floodItLabels, Preferences>;

/** What the player asked to see of one position. It lapses when the match next changes. */
interface Asked {
  last: object;
  hinted?: number;
  showsSolution?: boolean;
  replayed?: FloodItView;
}

export function FloodItScreen(parts: { screen: FloodItScreen; props: FloodItProps }): ReactElement {
  const { screen } = parts;
  const { view, last, session, controls, t } = screen;
  const hasMarks = screen.memo.marks ?? !!parts.props.marks;
  const [status, say] = useMessage(last, describe(screen));
  const [pointed, setPointed] = useState<number>();
  const [asked, setAsked] = useState<Asked>({ last });
  const { hinted, showsSolution, replayed }: Asked = asked.last === last ? asked : { last };

  const shown = replayed ?? view;
  const survey = useMemo(() => surveyBoard(shown), [shown]);
  // Coming back from a replay is no move, so `asked` must be older than the change.
  const isByMove = !!replayed || ('move' in last && asked.last !== last);
  const [before, completeWaterfall] = useWaterfall(shown, isByMove);
  const isPlaying = view.status === 'playing';

  function play(color: number): void {
    completeWaterfall();
    const result = session.play(color);
    if (!result.ok && result.reason === 'same-color') say(t('sameColor'));
  }

  function hint(): void {
    const match = session.current();
    // Asking twice about one position is one hint.
    const isRepeat = hinted !== undefined && match.view === view;
    const color = isRepeat ? hinted : match.hint();
    if (color === undefined) return;
    if (!isRepeat) session.countHint();
    setPointed(undefined);
    setAsked({ last: session.state().last, hinted: color });
    say(t('hinted', { color: colorName(color, t) }));
  }

  function toggleMarks(): void {
    session.current();
    session.remember({ marks: !hasMarks });
  }

  function onKey(pressed: string): boolean {
    const key = pressed.toLowerCase();
    const color = COLOR_KEYS.slice(0, view.colors).indexOf(key);
    if (color >= 0) play(color);
    else if (key === 'r') session.playAgain();
    else if (key === 'm') toggleMarks();
    else if (key === 'h' && controls.hint) hint();
    else if (key === 'z' && controls.undo) session.current().undo();
    else if (key === 'y' && controls.undo) session.current().redo();
    else return false;
    return true;
  }

  const shared = { view: shown, survey, t, hasMarks, onPoint: setPointed, onPlay: play };
  const ending = showsSolution ? (
    <BestSolution
      screen={screen}
      say={say}
      onView={(position) => {
        setAsked({ last, showsSolution, replayed: position });
      }}
      onClose={() => {
        setAsked({ last });
        say(undefined);
      }}
    />
  ) : (
    !isPlaying && (
      <Ending
        screen={screen}
        onShowSolution={() => {
          setAsked({ last, showsSolution: true });
        }}
      />
    )
  );

  return (
    <Frame
      screen={screen}
      figures={[
        [t('moves'), view.movesUsed],
        [t('limit'), view.moveLimit ?? t('noLimit')],
        [t('par'), view.par],
        controls.timer && [t('time'), <Clock key="clock" screen={screen} />],
      ]}
      pad={<Palette {...shared} hinted={hinted} onToggleMarks={toggleMarks} />}
      result={ending}
      status={status}
      tools={<Tools screen={screen} onHint={hint} />}
      settings={(closeButton, close) => (
        <Settings screen={screen} closeButton={closeButton} onStart={close} />
      )}
      onKey={onKey}
    >
      <Board
        {...shared}
        before={before}
        previewed={isPlaying ? (pointed ?? hinted) : undefined}
        onWaterfallEnd={completeWaterfall}
      />
    </Frame>
  );
}

function describe({ view, last, t }: FloodItScreen): string {
  const { status, movesUsed, moveLimit, par } = view;
  if (status !== 'playing') return t(status, { count: movesUsed, par });
  const events = 'events' in last ? last.events : [];
  const sentences = events.flatMap(({ color, absorbed }) => [
    t('played', { color: colorName(color, t) }),
    t('absorbed', { count: absorbed }),
  ]);
  if (!events.length) sentences.push(t(last.type === 'undo' ? 'undone' : 'welcome'));
  if (moveLimit !== null) sentences.push(t('movesLeft', { count: moveLimit - movesUsed }));
  return sentences.join(' ');
}
