import { useRef, type FormEvent, type InputHTMLAttributes } from 'react';

const DOT = '•';

/** The secret after an edit, given the field's text: dots for what is kept, around what is new. */
function edit(secret: readonly string[], text: string, caret: number): string[] {
  const typed = text.replaceAll(DOT, '');
  const before = typed ? text.search(/[^•]/) : caret;
  const after = text.length - typed.length - before;
  return [...secret.slice(0, before), ...Array.from(typed), ...secret.slice(secret.length - after)];
}

/**
 * A text field that only ever holds dots, so that a screen reader cannot read the secret out.
 * A password field would shut out input methods, and have the browser offer to save the word.
 */
export function useSecretField(): {
  read: () => string;
  fieldProps: InputHTMLAttributes<HTMLInputElement>;
} {
  const secret = useRef<string[]>([]);
  const fieldRef = useRef<HTMLInputElement>(undefined);
  const isComposing = useRef(false);

  function hideTyping(): void {
    const field = fieldRef.current;
    if (!field) return;
    const caret = field.selectionStart ?? 0;
    const fromEnd = field.value.length - caret;
    secret.current = edit(secret.current, field.value, caret);
    field.value = DOT.repeat(secret.current.length);
    field.setSelectionRange(field.value.length - fromEnd, field.value.length - fromEnd);
  }

  function hideUnlessComposing(): void {
    if (!isComposing.current) hideTyping();
  }

  return {
    read() {
      hideTyping();
      return secret.current.join('');
    },
    fieldProps: {
      onInput(event: FormEvent<HTMLInputElement>) {
        fieldRef.current = event.currentTarget;
        hideUnlessComposing();
      },
      onCompositionStart() {
        isComposing.current = true;
      },
      onCompositionEnd() {
        isComposing.current = false;
        // Korean goes straight on to the next syllable, which a change of value would break off.
        setTimeout(hideUnlessComposing);
      },
    },
  };
}
