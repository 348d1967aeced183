import {
  createContext,
  useContext,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { useKeys, useSessionEvents } from '../kit/root/context.js';
import { useAdventure } from './context.js';

/** What the prompt shares with the other parts. */
interface CommandLine {
  /** What is typed and not yet sent. */
  draft: string;
  setDraft: (draft: string) => void;
  /** Whole commands that finish the draft. */
  completions: readonly string[];
  /** Whether the player last used a button. The focus then avoids the prompt, and its keyboard. */
  isTapping: boolean;
  setIsTapping: (isTapping: boolean) => void;
  send: (text: string, how?: 'tapped' | 'typed') => void;
  fieldRef: RefObject<HTMLInputElement | null>;
  pageRef: RefObject<HTMLDivElement | null>;
}

const CommandLineContext = createContext<CommandLine | undefined>(undefined);

export function useCommandLine(): CommandLine {
  return useContext(CommandLineContext) as CommandLine;
}

/** Holds the command line, and sends it any letter that is typed elsewhere in the game. */
export function CommandLineProvider({ children }: { children: ReactNode }): ReactElement {
  const { session, state, said, say } = useAdventure();
  const [draft, setDraft] = useState('');
  const [isTapping, setIsTapping] = useState(false);
  const fieldRef = useRef<HTMLInputElement>(null);
  const pageRef = useRef<HTMLDivElement>(null);
  const completions = draft ? session.complete(draft) : [];

  function send(text: string, how = 'tapped'): void {
    // The line would be refused, and the player would have to type it again.
    if (state.phase !== 'ready') return;
    setDraft('');
    setIsTapping(how === 'tapped');
    session.send({ type: 'say', text });
  }

  useKeys((key) => {
    if (/^[a-z?]$/i.test(key)) fieldRef.current?.focus();
    return false;
  });

  // A message lapses by itself only at a move, and a reply that makes none must be heard too.
  useSessionEvents(session, ({ type }) => {
    if (type === 'reply' && said) say(undefined);
  });

  return (
    <CommandLineContext.Provider
      value={{ draft, setDraft, completions, isTapping, setIsTapping, send, fieldRef, pageRef }}
    >
      {children}
    </CommandLineContext.Provider>
  );
}
