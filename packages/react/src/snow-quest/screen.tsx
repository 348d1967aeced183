import type { Formatter } from '@games/core/engine';
import type { snowQuest, snowQuestLabels, SnowQuestView } from '@games/core/snow-quest';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Frame } from '../kit/frame.js';
import type { Screen } from '../kit/screen.js';
import { Belongings } from './belongings.js';
import type { Book, Entry } from './book.js';
import { Ending } from './ending.js';
import { ENGLISH } from './english.js';
import { Gauge, Hearts } from './gauges.js';
import { Music } from './music/music.js';
import { createNarrator, opened } from './narrator.js';
import { Pad } from './pad.js';
import { Prompt } from './prompt.js';
import { Scene } from './scene.js';
import { Settings } from './settings.js';
import type { SnowQuestProps } from './snow-quest.js';
import { Tools } from './tools.js';
import { Transcript } from './transcript.js';

export type SnowQuestScreen = Screen<typeof snowQuest, typeof snowQuestLabels, Book>;
export type Translate = Formatter<typeof snowQuestLabels>;

export function SnowQuestScreen(parts: {
  screen: SnowQuestScreen;
  props: SnowQuestProps;
}): ReactElement {
  const { screen, props } = parts;
  const { view, memo, session, t } = screen;
  const { undo, hint } = screen.controls;
  const narrator = useMemo(() => createNarrator(session, { undo, hint }), [session, undo, hint]);
  const interpreter = narrator.interpreter();
  const { entries } = useMemo(() => opened(memo, interpreter), [memo, interpreter]);
  const [draft, setDraft] = useState('');
  const [isTapping, setIsTapping] = useState(false);
  const fieldRef = useRef<HTMLInputElement>(null);

  const completions = interpreter.complete(draft);
  const chips =
    completions.length && !view.fight
      ? completions.map((command) => ({ label: command, command }))
      : // The hint has a button among the tools.
        interpreter.suggestions().filter(({ command }) => command !== 'hint');
  const history = entries.flatMap(({ command }) => (command?.trim() ? [command] : []));

  function send(command: string, isTapped = true): void {
    setDraft('');
    setIsTapping(isTapped);
    narrator.send(command, (note) =>
      t(note === 'saved' && props.storageKey === undefined ? 'savedForNow' : note),
    );
  }

  /** A letter typed anywhere in the game goes to the prompt. */
  function onKey(key: string): boolean {
    if (/^[a-z?]$/i.test(key)) fieldRef.current?.focus();
    return false;
  }

  return (
    <Frame
      screen={screen}
      figures={[
        [
          t('health'),
          <Hearts key="" label={t('health')} value={view.health} max={view.maxHealth} t={t} />,
        ],
        [
          t('cold'),
          <Gauge
            key=""
            label={t('cold')}
            value={view.cold}
            max={view.maxCold}
            isUrgent={view.mood === 'freezing'}
            t={t}
          />,
        ],
        [t('score'), view.score],
        [t('turns'), view.turns],
      ]}
      pad={<Pad view={view} chips={chips} isLanding={isTapping} onSend={send} t={t} />}
      result={
        view.ending && (
          <Ending
            screen={screen}
            onUndo={() => {
              send('undo');
            }}
          />
        )
      }
      status={<Status view={view} entry={entries.at(-1) as Entry} t={t} />}
      tools={
        <>
          <Tools screen={screen} onSend={send} />
          <Music mood={view.mood} volume={props.volume ?? 0.5} t={t} />
        </>
      }
      settings={(closeButton, close) => (
        <Settings
          screen={screen}
          closeButton={closeButton}
          onStart={() => {
            setIsTapping(true);
            close();
          }}
        />
      )}
      onKey={onKey}
    >
      <Scene view={view} t={t} />
      <Belongings view={view} t={t} />
      <Transcript entries={entries} t={t} />
      <Prompt
        draft={draft}
        completion={completions[0]}
        history={[...new Set(history.reverse())]}
        fieldRef={fieldRef}
        onDraft={setDraft}
        onSend={() => {
          send(draft, false);
        }}
        t={t}
      />
    </Frame>
  );
}

/** Shows how things stand, and announces the newest reply and nothing else. */
function Status(props: { view: SnowQuestView; entry: Entry; t: Translate }): ReactElement {
  const { view, entry, t } = props;
  const isInStorm = view.blizzard && view.mood === 'exploring';
  return (
    <>
      <span aria-hidden>{t(isInStorm ? 'blizzard' : view.mood)}</span>
      <span key={entry.id} className="gm:sr-only">
        <span {...ENGLISH}>
          {entry.mapDescription} {entry.text}
        </span>{' '}
        {entry.note}
      </span>
    </>
  );
}
