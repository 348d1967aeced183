import type { ReactElement } from 'react';
import { Tool } from '../kit/button.js';
import { HINT, UNDO } from '../kit/icons.js';
import type { SnowQuestScreen } from './screen.js';

const BOOKMARK = 'M7 4h10v16l-5-4-5 4z';
const OPEN_BOOK = 'M12 7v12c-2-2-6-2-9-1V6c3-1 7-1 9 1 2-2 6-2 9-1v12c-3-1-7-1-9 1';

/** The commands that are about the game rather than in it. Each is named as it is typed. */
export function Tools(props: {
  screen: SnowQuestScreen;
  onSend: (command: string) => void;
}): ReactElement {
  const { view, match, memo, controls, t } = props.screen;
  const isPlaying = view.status === 'playing';

  const tool = (
    command: 'undo' | 'hint' | 'save' | 'restore',
    icon: string,
    isUsable: boolean,
  ): ReactElement => (
    <Tool
      icon={icon}
      disabled={!isUsable}
      onClick={() => {
        props.onSend(command);
      }}
    >
      {t(command)}
    </Tool>
  );

  return (
    <>
      {controls.undo && tool('undo', UNDO, match.canUndo)}
      {controls.hint && tool('hint', HINT, isPlaying)}
      {tool('save', BOOKMARK, isPlaying)}
      {tool('restore', OPEN_BOOK, !!memo.slot)}
    </>
  );
}
