import type { ButtonHTMLAttributes, ReactElement } from 'react';

/** The props of `Button`. */
export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Its `data-part`. Any but `'button'` and `'tool'` has no look until the game gives it one. */
  part?: string;
}

/** A path on a 24 by 24 grid, drawn as a line. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="gm-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}

/** A button that never submits the host's form, and keeps the focus when it is disabled. */
export function Button(props: ButtonProps): ReactElement {
  const { part = 'button', className, disabled, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={className ? `gm-part ${className}` : 'gm-part'}
      data-part={part}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    />
  );
}

/** The one button that a panel leads to. */
export function PrimaryButton(props: ButtonProps): ReactElement {
  return <Button data-primary="" {...props} />;
}

/** A quiet control, with an icon and a name. */
export function Tool({ icon, children, ...rest }: ButtonProps & { icon: string }): ReactElement {
  // A page translator replaces text nodes, so one that may change must be its element's only child.
  return (
    <Button part="tool" {...rest}>
      <Icon path={icon} />
      {typeof children === 'string' ? <span>{children}</span> : children}
    </Button>
  );
}
