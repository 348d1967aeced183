'use client';

import { useEffect, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Icon, PrimaryButton } from '../kit/button.js';
import { land } from '../kit/focus.js';
import { onEnter } from '../kit/keys.js';
import { definePart, Part } from '../kit/parts/part.js';
import { useCommandLine } from './command-line.js';
import { isSpectator, useAdventure } from './context.js';
import { VERBATIM } from './english.js';
import { isCramped, useAboveKeyboard } from './use-above-keyboard.js';

const SEND = 'M19 6v7H6m4-4l-4 4 4 4';

/** The command line, with history on the arrow keys and a completion on Tab. */
export const Prompt = definePart(function Prompt(host) {
  const { state, t } = useAdventure();
  const { draft, send } = useCommandLine();
  if (isSpectator(state)) return null;

  return (
    <Part name="prompt" {...host}>
      <CommandField />
      <PrimaryButton
        aria-label={t('send')}
        title={t('send')}
        // The field keeps the focus, so a phone's keyboard stays as it was.
        onMouseDown={(event) => {
          event.preventDefault();
        }}
        onClick={() => {
          send(draft, 'typed');
        }}
      >
        <Icon path={SEND} />
      </PrimaryButton>
    </Part>
  );
});

function CommandField(): ReactElement {
  const { state, rootRef, t } = useAdventure();
  const { draft, setDraft, completions, send, fieldRef } = useCommandLine();
  const [completion] = completions;
  const isEnded = !!state.view.ending;
  // How far back the arrows have gone, and what was being typed before they set off.
  const [recalled, setRecalled] = useState({ depth: 0, typed: '' });
  // Only typing brings an offer, so Tab is taken at most once and can never trap the keyboard.
  const [isOffering, setIsOffering] = useState(false);
  const [isFocused, setIsFocused] = useState(false);
  const offer =
    isOffering && completion?.startsWith(draft.toLowerCase()) ? completion.slice(draft.length) : '';

  useAboveKeyboard(isFocused);

  // A phone's keyboard would cover the result, and the smallest box has no room for the prompt.
  useEffect(() => {
    const field = fieldRef.current;
    if (!isEnded || !field?.matches(':focus')) return;
    if (isCramped() || field.checkVisibility?.() === false) land(rootRef.current as HTMLElement);
  }, [isEnded, fieldRef, rootRef]);

  function recall(by: number): void {
    const sent = state.game.transcript.flatMap(({ command }) => (command?.trim() ? [command] : []));
    const history = [...new Set(sent.reverse())];
    const { depth, typed } =
      history[recalled.depth - 1] === draft ? recalled : { depth: 0, typed: draft };
    const command = [typed, ...history][depth + by];
    if (command === undefined) return;
    setRecalled({ depth: depth + by, typed });
    setDraft(command);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    onEnter(() => {
      send(draft, 'typed');
    })(event);
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    // An input method uses these same keys to choose among its candidates.
    if (event.nativeEvent.isComposing || shiftKey || altKey || ctrlKey || metaKey) return;
    const isAtEnd = event.currentTarget.selectionStart === draft.length;
    if (key === 'ArrowUp' || key === 'ArrowDown') recall(key === 'ArrowUp' ? 1 : -1);
    else if (offer && (key === 'Tab' || (key === 'ArrowRight' && isAtEnd))) setDraft(draft + offer);
    else if (!offer || key !== 'Escape') return;
    setIsOffering(false);
    event.preventDefault();
  }

  return (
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
          setDraft(event.target.value);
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
        <p className="gm-offer" aria-hidden {...VERBATIM}>
          <span className="gm:invisible">{draft}</span>
          <span>{offer}</span>
        </p>
      )}
    </div>
  );
}
