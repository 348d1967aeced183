import { useId, type ReactElement } from 'react';

interface LetterFieldProps {
  label: string;
  description: string;
  onGuess: (letter: string) => void;
}

/** An unseen field over the word. Key events alone would miss dead keys and input methods. */
export function LetterField({ label, description, onGuess }: LetterFieldProps): ReactElement {
  const id = useId();

  function take(field: HTMLInputElement): void {
    const { value } = field;
    field.value = '';
    if (value) onGuess(value);
  }

  return (
    <>
      <span id={id} hidden>
        {description}
      </span>
      <input
        className="gm-letter-field"
        aria-label={label}
        aria-describedby={id}
        data-landing
        form=""
        // A phone plays on the keys below, which its own keyboard would cover.
        inputMode="none"
        autoComplete="off"
        onKeyDown={(event) => {
          if (event.repeat && event.key !== 'Tab') event.preventDefault();
        }}
        onInput={(event) => {
          if (!event.nativeEvent.isComposing) take(event.currentTarget);
        }}
        onCompositionEnd={(event) => {
          take(event.currentTarget);
        }}
      />
    </>
  );
}
