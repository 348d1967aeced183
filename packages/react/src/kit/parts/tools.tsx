import type { ReactElement, ReactNode } from 'react';
import { Tool } from '../button.js';
import { useRoot } from '../root/context.js';
import { Part, type HostProps } from './part.js';

interface ToolRowProps extends HostProps {
  children: ReactNode;
}

/** The quiet row of controls. */
export function ToolRow({ children, hostChildren, ...host }: ToolRowProps): ReactElement {
  return (
    <Part name="tools" {...host}>
      <div className="gm-tools">
        {children}
        {hostChildren}
      </div>
    </Part>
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
