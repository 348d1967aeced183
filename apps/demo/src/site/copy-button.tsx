'use client';

import { useEffect, useState, type ReactElement } from 'react';

const CONFIRMATION_MS = 2000;

interface CopyButtonProps {
  /** What to copy; a function if only the browser knows it. */
  text: string | (() => string);
  children: string;
  className?: string;
  disabled?: boolean;
}

export function CopyButton({
  text,
  children,
  className = '',
  disabled,
}: CopyButtonProps): ReactElement {
  const [isCopied, setIsCopied] = useState(false);
  const [byHand, setByHand] = useState<string>();

  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setIsCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    const value = typeof text === 'string' ? text : text();
    try {
      await navigator.clipboard.writeText(value);
      setIsCopied(true);
    } catch {
      // There is no clipboard on plain HTTP.
      setByHand(value);
    }
  }

  return (
    <>
      <button
        type="button"
        className={`button ${className}`}
        disabled={disabled}
        onClick={() => void copy()}
      >
        <span className="grid *:[grid-area:1/1]" aria-live="polite">
          <span className={isCopied ? 'invisible' : ''}>{children}</span>
          {isCopied && <span>Copied</span>}
        </span>
      </button>
      {byHand !== undefined && (
        <textarea
          className="input col-span-full py-2"
          aria-label="Select this text to copy it"
          readOnly
          value={byHand}
          ref={selectAll}
          onBlur={() => setByHand(undefined)}
        />
      )}
    </>
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}
