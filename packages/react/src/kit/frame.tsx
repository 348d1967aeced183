import type { AnyGame } from '@games/core/engine';
import {
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Button, Tool } from './button.js';
import { away } from './focus.js';
import { HELP, SETTINGS } from './icons.js';
import { isGameKey } from './keys.js';
import { Notice } from './notice.js';
import type { FrameLabels, Screen } from './screen.js';

type Panel = 'howToPlay' | 'settings';

interface FrameProps<G extends AnyGame, Memo> {
  screen: Screen<G, FrameLabels, Memo>;
  /** The few figures that matter, for the title row. */
  figures: readonly (false | readonly [name: string, value: ReactNode])[];
  /** The board, which stays in sight at the end. */
  children: ReactNode;
  /** What the player presses to move. The result takes its place. */
  pad?: ReactNode;
  result?: ReactNode;
  /** One line, which screen readers announce. A child with a new `key` is announced again. */
  status: ReactNode;
  /** The quiet row of controls. */
  tools?: ReactNode;
  /** The settings panel's fields. They are given its close button, and the function behind it. */
  settings?: (closeButton: ReactElement, close: () => void) => ReactNode;
  /** Moves the settings button among the tools, with this icon. */
  settingsIcon?: string;
  /** Gets each key that is meant for the game, and returns whether it used it. */
  onKey?: (key: string) => boolean;
}

/** The one frame around every game. */
export function Frame<G extends AnyGame, Memo>(props: FrameProps<G, Memo>): ReactElement {
  const { screen, settings, settingsIcon, result } = props;
  const { t } = screen;
  const [opened, setOpened] = useState<Panel>();
  const openerRef = useRef<HTMLElement>(null);
  const hasSettings = screen.controls.settings && !!settings;
  const panel = opened === 'settings' && !hasSettings ? undefined : opened;

  function close(): void {
    setOpened(undefined);
  }

  function dismiss(): void {
    openerRef.current?.focus();
    close();
  }

  useImperativeHandle(screen.keysRef, () => (event: KeyboardEvent) => {
    if (panel && event.key === 'Escape') {
      dismiss();
      event.preventDefault();
    } else if (!panel && isGameKey(event) && props.onKey?.(event.key)) {
      event.preventDefault();
    }
  });

  const toggle = (name: Panel, icon: string, nameClass?: string): ReactElement => (
    <Tool
      icon={icon}
      title={t(name)}
      aria-expanded={panel === name}
      onClick={(event) => {
        (openerRef as { current: HTMLElement }).current = event.currentTarget;
        setOpened(panel === name ? undefined : name);
      }}
    >
      <span className={nameClass}>{t(name)}</span>
    </Tool>
  );
  const closeButton = <Button onClick={dismiss}>{t('close')}</Button>;

  return (
    <div className="gm-card">
      <div className="gm-header">
        <p className="gm:flex-1 gm:text-xl gm:font-bold">{t('title')}</p>
        <dl className="gm-figures" {...away(!screen.isDealt)}>
          {props.figures.map(
            (figure, index) =>
              figure && (
                <div key={index}>
                  <dt>{figure[0]}</dt>
                  <dd>{figure[1]}</dd>
                </div>
              ),
          )}
        </dl>
        <div className="gm:-me-2 gm:flex" {...away(!screen.isDealt)}>
          {hasSettings && !settingsIcon && toggle('settings', SETTINGS, 'gm:sr-only')}
          {toggle('howToPlay', HELP, 'gm:sr-only')}
        </div>
      </div>
      <div className="gm-stack" {...away(!screen.isDealt)}>
        <div className="gm-stage" {...away(!!panel)}>
          {props.children}
          <div className="gm-stack gm-pad">
            <div {...away(!!result)}>{props.pad}</div>
            {result}
          </div>
        </div>
        {panel && (
          <div
            key={panel}
            className="gm-panel"
            role="group"
            aria-label={t(panel)}
            tabIndex={-1}
            ref={focusOnce}
          >
            <p className="gm:text-lg gm:font-bold">{t(panel)}</p>
            {panel === 'settings' ? (
              settings?.(closeButton, close)
            ) : (
              <>
                <p className="gm:leading-[1.55] gm:whitespace-pre-line">{t('rules')}</p>
                <div>{closeButton}</div>
              </>
            )}
          </div>
        )}
      </div>
      <div {...away(!screen.isDealt)}>
        <p className="gm-status" role="status">
          {props.status}
        </p>
        <div className="gm:flex gm:flex-wrap gm:justify-evenly gm:@sm:justify-center gm:@sm:gap-x-2">
          <div className="gm:contents" {...away(!!panel)}>
            {props.tools}
          </div>
          {hasSettings && settingsIcon && toggle('settings', settingsIcon)}
        </div>
      </div>
      <Notice screen={screen} />
    </div>
  );
}

function focusOnce(panel: HTMLElement | null): void {
  (panel?.querySelector<HTMLElement>('[data-landing]') ?? panel)?.focus();
}
