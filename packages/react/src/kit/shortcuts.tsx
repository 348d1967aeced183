import type { ReactElement } from 'react';
import type { RootValue } from './root/context.js';

/** What `r` does: it deals the next game, or with no other begins this one again. */
export function commandOfR(root: {
  state: Pick<RootValue['state'], 'offers'>;
  controls: RootValue['controls'];
}): 'next' | 'restart' | undefined {
  const { state, controls } = root;
  return (['next', 'restart'] as const).find((type) => state.offers[type] && controls[type]);
}

/** A game's keys and what each does, for "How to play". A key that does nothing is left out. */
export function KeyList(props: {
  label: string;
  keys: readonly (readonly [key: string, action: string | false | undefined])[];
}): ReactElement {
  return (
    <ul className="gm-shortcuts" aria-label={props.label}>
      {props.keys.map(
        ([key, action]) =>
          action && (
            <li key={key}>
              <kbd dir="ltr" translate="no">
                {key}
              </kbd>{' '}
              <span>{action}</span>
            </li>
          ),
      )}
    </ul>
  );
}
