import type { ButtonHTMLAttributes, ReactElement } from 'react';

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>;

/** A path on a 24 by 24 grid, drawn as a line. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="gm-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}

/** A button that never submits the host's form, and keeps the focus when it is disabled. */
export function Button({ disabled, onClick, ...rest }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="gm-button"
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    />
  );
}

/** The one button that a panel leads to. */
export function PrimaryButton(props: ButtonProps): ReactElement {
  return <Button className="gm-button gm-primary" {...props} />;
}

/** A quiet control, with an icon and a name. */
export function Tool({ icon, children, ...rest }: ButtonProps & { icon: string }): ReactElement {
  return (
    <Button className="gm-tool" {...rest}>
      <Icon path={icon} />
      {children}
    </Button>
  );
}
