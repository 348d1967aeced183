import { useEffect, useState, type KeyboardEvent, type ReactElement, type RefObject } from 'react';
import { Icon, PrimaryButton } from '../kit/button.js';
import { onEnter } from '../kit/keys.js';
import { ENGLISH } from './english.js';
import type { Translate } from './screen.js';

const SEND = 'M19 6v7H6m4-4l-4 4 4 4';
/** Below this height, the stylesheet shrinks the story to fit the window along with the prompt. */
const SHORT_WINDOW = 344;

interface PromptProps {
  draft: string;
  /** A whole command that starts with the draft. */
  completion: string | undefined;
  /** Earlier commands, the newest first. */
  history: readonly string[];
  fieldRef: RefObject<HTMLInputElement | null>;
  onDraft: (draft: string) => void;
  onSend: () => void;
  t: Translate;
}

/** The command line, with history on the arrow keys and a completion on Tab. */
export function Prompt(props: PromptProps): ReactElement {
  const { draft, completion, history, fieldRef, onDraft, onSend, t } = props;
  // How far back the arrows have gone, and what was being typed before they set off.
  const [recalled, setRecalled] = useState({ depth: 0, typed: '' });
  // Only typing brings an offer, so Tab is taken at most once and can never trap the keyboard.
  const [isOffering, setIsOffering] = useState(false);
  const [isFocused, setIsFocused] = useState(false);
  const offer =
    isOffering && completion?.startsWith(draft.toLowerCase()) ? completion.slice(draft.length) : '';

  // When a phone's keyboard comes up, browsers keep only the caret in sight.
  useEffect(() => {
    function reveal(): void {
      const field = fieldRef.current;
      if (innerHeight < SHORT_WINDOW && field?.matches(':focus')) field.scrollIntoView(false);
    }

    if (!isFocused) return;
    window.addEventListener('resize', reveal);
    return () => {
      window.removeEventListener('resize', reveal);
    };
  }, [isFocused, fieldRef]);

  function recall(by: number): void {
    const { depth, typed } =
      history[recalled.depth - 1] === draft ? recalled : { depth: 0, typed: draft };
    const command = [typed, ...history][depth + by];
    if (command === undefined) return;
    setRecalled({ depth: depth + by, typed });
    onDraft(command);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    onEnter(onSend)(event);
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    // An input method uses these same keys to choose among its candidates.
    if (event.nativeEvent.isComposing || shiftKey || altKey || ctrlKey || metaKey) return;
    const isAtEnd = event.currentTarget.selectionStart === draft.length;
    if (key === 'ArrowUp' || key === 'ArrowDown') recall(key === 'ArrowUp' ? 1 : -1);
    else if (offer && (key === 'Tab' || (key === 'ArrowRight' && isAtEnd))) onDraft(draft + offer);
    else if (!offer || key !== 'Escape') return;
    setIsOffering(false);
    event.preventDefault();
  }

  return (
    <div className="gm-prompt">
      <div className="gm-stack gm:flex-1 gm:items-center">
        <input
          ref={fieldRef}
          className="gm-input"
          form=""
          aria-label={t('command')}
          placeholder={t('commandPlaceholder')}
          dir={draft ? 'ltr' : undefined}
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          data-landing
          value={draft}
          onChange={(event) => {
            setIsOffering(true);
            onDraft(event.target.value);
          }}
          onKeyDown={onKeyDown}
          onFocus={() => {
            setIsFocused(true);
          }}
          onBlur={() => {
            setIsFocused(false);
            setIsOffering(false);
          }}
        />
        {offer && (
          <p className="gm-offer" aria-hidden {...ENGLISH}>
            <span className="gm:invisible">{draft}</span>
            {offer}
          </p>
        )}
      </div>
      <PrimaryButton
        aria-label={t('send')}
        title={t('send')}
        // The field keeps the focus, so a phone's keyboard stays as it was.
        onMouseDown={(event) => {
          event.preventDefault();
        }}
        onClick={onSend}
      >
        <Icon path={SEND} />
      </PrimaryButton>
    </div>
  );
}
