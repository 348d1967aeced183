import { useContext, useEffect, useId, useRef, type ReactElement } from 'react';
import { PAUSE_MS, Typing } from './typing.js';

// A Korean input method holds a syllable open until the next begins. Others have a key to end it.
const SYLLABLE = /^[가-힣]$/;

/** An unseen field over the word. Key events alone would miss dead keys and input methods. */
export function LetterField(props: { label: string; description: string }): ReactElement {
  const id = useId();
  const type = useContext(Typing);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function take(field: HTMLInputElement): void {
    const { value } = field;
    clearTimeout(timer.current);
    field.value = '';
    if (value) type(value);
  }

  return (
    <>
      <span id={id} hidden>
        {props.description}
      </span>
      <input
        className="gm-letter-field"
        aria-label={props.label}
        aria-describedby={id}
        data-landing
        form=""
        // A phone plays on the keys below, which its own keyboard would cover.
        inputMode="none"
        autoComplete="off"
        onKeyDown={(event) => {
          if (event.repeat && event.key !== 'Tab') event.preventDefault();
        }}
        onInput={({ currentTarget: field, nativeEvent }) => {
          clearTimeout(timer.current);
          if (!nativeEvent.isComposing) take(field);
          else if (SYLLABLE.test(field.value)) timer.current = setTimeout(take, PAUSE_MS, field);
        }}
        onCompositionEnd={(event) => {
          take(event.currentTarget);
        }}
      />
    </>
  );
}
