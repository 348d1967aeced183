import type { InputHTMLAttributes, ReactElement } from 'react';

// An empty `form` names no form, so the host's form neither submits nor validates our fields.

/** A labelled text or number field. */
export function Field({
  label,
  ...rest
}: InputHTMLAttributes<HTMLInputElement> & { label: string }): ReactElement {
  return (
    <label className="gm-field">
      <span>{label}</span>
      <input className="gm-input" form="" autoComplete="off" spellCheck={false} {...rest} />
    </label>
  );
}
