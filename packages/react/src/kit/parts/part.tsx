import {
  forwardRef,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefAttributes,
} from 'react';
import { inertIf } from '../focus.js';
import { useRoot } from '../root/context.js';

/** The props of every part. Any `children` are drawn inside it, and keep the host's styles. */
export type PartProps = HTMLAttributes<HTMLDivElement>;

/** What the host gave a part, to be spread on its `<Part>`. */
export interface HostProps extends Omit<PartProps, 'children'> {
  hostRef?: Ref<HTMLDivElement>;
  hostChildren?: ReactNode;
}

/** Makes a public part from a function that spreads its props on a `<Part>`. */
export function definePart(
  useContent: (props: HostProps) => ReactNode,
): ForwardRefExoticComponent<PartProps & RefAttributes<HTMLDivElement>> {
  const part = forwardRef<HTMLDivElement, PartProps>(function Part(
    { children, ...attributes },
    ref,
  ) {
    const hostChildren = children != null && <div className="gm-host gm:contents">{children}</div>;
    return useContent({ ...attributes, hostRef: ref, hostChildren });
  });
  part.displayName = useContent.name;
  return part;
}

interface OwnProps extends HostProps {
  /** Its `data-part`. */
  name: string;
  /** Its `data-state`, if it has states of its own. */
  state?: string;
  /** Shows it even while the game is not dealt. */
  isFrame?: boolean;
  children?: ReactNode;
}

/** The `div` of a part. A game's stylesheet finds it as `.gm-<game>[data-part='<name>']`. */
export function Part(props: OwnProps): ReactElement {
  const { name, state, isFrame, className, children, hostRef, hostChildren, ...attributes } = props;
  const root = useRoot();

  return (
    <div
      data-part={name}
      data-state={state}
      // Not `data-state`, by which a host's selector finds one root for each game.
      data-status={root.state.view.status}
      data-games-theme={root.props.theme}
      {...attributes}
      inert={inertIf(!!attributes.inert || (root.state.isPlaceholder && !isFrame))}
      className={`gm-part gm-${root.gameId} ${className ?? ''}`.trim()}
      ref={hostRef}
    >
      {children}
      {hostChildren}
    </div>
  );
}
