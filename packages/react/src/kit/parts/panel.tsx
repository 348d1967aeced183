import {
  createContext,
  useContext,
  useRef,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Button, Tool } from '../button.js';
import { useRoot, type OpenPanel } from '../root/context.js';
import { useBeforePaint } from '../use-before-paint.js';
import { useEscape } from '../use-escape.js';
import { Part, type HostProps } from './part.js';

/** A card has every panel, so even a server can draw the buttons that open them. */
export const InCard = createContext(false);

interface PanelProps extends HostProps {
  /** Its `data-state`, and the name that opens it. */
  name: string;
  heading: string;
  /** Shows it even while the game is not dealt. */
  isFrame?: boolean;
  children: ReactNode;
}

/** A panel, which is there only while it is the open one. */
export function Panel(props: PanelProps): ReactElement | null {
  const { panel, placePanel } = useRoot();
  const isInCard = useContext(InCard);
  useBeforePaint(
    () => (isInCard ? undefined : placePanel(props.name)),
    [isInCard, placePanel, props.name],
  );
  return panel?.name === props.name ? <ShownPanel {...props} /> : null;
}

function ShownPanel({ name, heading, children, ...host }: PanelProps): ReactElement {
  const { panel } = useRoot();
  const headingRef = useRef<HTMLParagraphElement>(null);
  const focusedFor = useRef<OpenPanel>(undefined);
  useEscape(useDismiss(), headingRef);

  useBeforePaint(() => {
    // Effects run again when `<Activity>` or Suspense shows the game, which is no new opening.
    if (focusedFor.current === panel) return;
    focusedFor.current = panel;
    const element = headingRef.current?.parentElement;
    (element?.querySelector<HTMLElement>('[data-landing]') ?? element)?.focus();
  }, [panel]);

  return (
    <Part name="panel" state={name} role="group" aria-label={heading} tabIndex={-1} {...host}>
      <p className="gm:text-lg gm:font-bold" ref={headingRef}>
        {heading}
      </p>
      {children}
    </Part>
  );
}

/** Closes a panel that has lost its reason, such as a review once the game is undone. */
export function useCloseUnless(name: string, isPossible: boolean): void {
  const { panel, setPanel } = useRoot();
  const isStale = panel?.name === name && !isPossible;
  useBeforePaint(() => {
    if (isStale) setPanel();
  }, [isStale, setPanel]);
}

/** The function that closes the panel, and gives the focus back to its button. */
function useDismiss(): () => void {
  const { panel, setPanel } = useRoot();
  return () => {
    panel?.opener?.focus();
    setPanel();
  };
}

/** The button that closes the open panel. */
export function CloseButton(): ReactElement {
  const { t } = useRoot();
  return <Button onClick={useDismiss()}>{t('close')}</Button>;
}

/** The props that make a button open and close a panel. It hides if the host left that panel out. */
export function useOpener(name: string): {
  hidden: boolean;
  'aria-expanded': boolean;
  onClick: (event: MouseEvent<HTMLElement>) => void;
} {
  const { panel, setPanel, placedPanels } = useRoot();
  const isInCard = useContext(InCard);
  const isOpen = panel?.name === name;
  return {
    hidden: !isInCard && !placedPanels.includes(name),
    'aria-expanded': isOpen,
    onClick({ currentTarget }) {
      setPanel(isOpen ? undefined : { name, opener: currentTarget });
    },
  };
}

/** A tool that opens a panel. */
export function PanelTool(props: {
  name: string;
  icon: string;
  children: string;
  isIconOnly?: boolean;
}): ReactElement {
  const { children, isIconOnly } = props;
  return (
    <Tool icon={props.icon} title={isIconOnly ? children : undefined} {...useOpener(props.name)}>
      <span className={isIconOnly ? 'gm:sr-only' : undefined}>{children}</span>
    </Tool>
  );
}
