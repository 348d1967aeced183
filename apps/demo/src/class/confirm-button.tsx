import { useRef, type ReactElement } from 'react';

interface ConfirmButtonProps {
  children: string;
  /** What a screen reader calls it, where several have the same words. */
  name?: string;
  className: string;
  question: string;
  onConfirm: () => void;
}

/** A button for what cannot be undone, which asks first. */
export function ConfirmButton(props: ConfirmButtonProps): ReactElement {
  const { children, name, className, question, onConfirm } = props;
  const dialogRef = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={name}
        onClick={() => dialogRef.current?.showModal()}
      >
        {children}
      </button>
      <dialog
        ref={dialogRef}
        aria-label={question}
        className="m-auto w-88 rounded-xl border border-rule bg-card p-5 text-base text-ink backdrop:bg-black/50"
      >
        <form method="dialog" className="grid grid-cols-2 gap-3">
          <p className="col-span-full">{question} This cannot be undone.</p>
          <button className="button">Cancel</button>
          <button className="button button-solid" onClick={onConfirm}>
            {children}
          </button>
        </form>
      </dialog>
    </>
  );
}
