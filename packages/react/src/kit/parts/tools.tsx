import { useState, type ReactElement, type ReactNode } from 'react';
import { Tool } from '../button.js';
import { MORE } from '../icons.js';
import { useRoot } from '../root/context.js';
import { useEscape } from '../use-escape.js';
import { Part, type HostProps } from './part.js';

interface ToolRowProps extends HostProps {
  children: ReactNode;
  /** Tools that fold into a menu when `fit` leaves the row narrow. */
  lesser?: ReactNode;
}

/** The quiet row of controls. */
export function ToolRow({ children, lesser, hostChildren, ...host }: ToolRowProps): ReactElement {
  const { props } = useRoot();
  return (
    <Part name="tools" {...host}>
      <div className="gm-tools">
        {children}
        {lesser && props.fit ? <Menu>{lesser}</Menu> : lesser}
        {hostChildren}
      </div>
    </Part>
  );
}

function Menu({ children }: { children: ReactNode }): ReactElement {
  const { t } = useRoot();
  const [opener, setOpener] = useState<HTMLElement>();

  function close(): void {
    opener?.focus();
    setOpener(undefined);
  }

  useEscape(opener && close);

  return (
    <div
      className="gm:contents"
      role="presentation"
      onBlur={(event) => {
        if (!event.currentTarget.contains(event.relatedTarget)) setOpener(undefined);
      }}
    >
      <div className="gm-more">
        <Tool
          icon={MORE}
          aria-expanded={!!opener}
          onClick={({ currentTarget }) => {
            // Safari does not focus a button that is clicked, and the menu closes on blur.
            currentTarget.focus();
            setOpener(opener ? undefined : currentTarget);
          }}
        >
          {t('moreTools')}
        </Tool>
      </div>
      <div
        className="gm-menu"
        role="presentation"
        data-open={opener && ''}
        onMouseDown={(event) => {
          if (opener && (event.target as Element).closest('button')) event.preventDefault();
        }}
        onClick={(event) => {
          if ((event.target as Element).closest('button')) close();
        }}
      >
        {children}
      </div>
    </div>
  );
}

/** The tool for a command. It shows if the run has that command, and is on when it would work. */
export function CommandTool(props: {
  command: 'hint' | 'undo' | 'redo' | 'restart' | 'next';
  icon: string;
  children: string;
}): ReactElement | null {
  const { session, state, controls } = useRoot();
  const { command } = props;
  // A host's own session knows nothing of `controls`.
  if (!state.offers[command] || !controls[command === 'redo' ? 'undo' : command]) return null;

  return (
    <Tool
      icon={props.icon}
      disabled={!state.can[command]}
      onClick={() => {
        session.send({ type: command });
      }}
    >
      {props.children}
    </Tool>
  );
}
