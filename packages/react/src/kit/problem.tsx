import { Component, useEffect, type ReactElement, type ReactNode } from 'react';
import { useLatest } from './use-latest.js';

/** Stands in a game's place when it cannot start. */
export function Problem(props: { heading: string; error: Error | undefined }): ReactElement {
  const message = props.error?.message;
  const latestError = useLatest(props.error);
  useEffect(() => {
    console.error(latestError());
  }, [message, latestError]);

  return (
    <div className="gm-part" data-part="card" role="alert">
      <p className="gm:font-bold gm:text-bad">{props.heading}</p>
      <p lang="en" dir="ltr">
        {message}
      </p>
    </div>
  );
}

/** Keeps a fault in a game from taking down the host's page. */
export class Boundary extends Component<
  { heading: string; children: ReactNode },
  { error?: Error }
> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Problem heading={this.props.heading} error={error} /> : this.props.children;
  }
}
