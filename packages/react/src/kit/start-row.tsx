import type { ReactElement } from 'react';
import { PrimaryButton } from './button.js';

interface StartRowProps {
  label: string;
  onStart: () => void;
  closeButton: ReactElement;
  /** Why the last try did not start a game. */
  refusal?: string | false | undefined;
}

/** The buttons that end a settings panel. */
export function StartRow({ label, onStart, closeButton, refusal }: StartRowProps): ReactElement {
  return (
    <>
      <div className="gm:flex gm:gap-2">
        <PrimaryButton onClick={onStart}>{label}</PrimaryButton>
        {closeButton}
      </div>
      <p className="gm:text-sm gm:text-bad" role="alert">
        {refusal}
      </p>
    </>
  );
}
