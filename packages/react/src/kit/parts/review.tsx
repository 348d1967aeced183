import type { ReactElement, ReactNode } from 'react';
import { Button } from '../button.js';
import { useRoot } from '../root/context.js';
import { Panel, useCloseUnless, useOpener } from './panel.js';
import type { HostProps } from './part.js';

function useHasReview(): boolean {
  const { controls, state } = useRoot();
  return controls.review && state.save !== undefined;
}

/** The result's button for the review. */
export function ReviewButton(): ReactElement | null {
  const { t } = useRoot();
  const opener = useOpener('review');
  return useHasReview() ? <Button {...opener}>{t('review')}</Button> : null;
}

/** The panel for a game's review. In a card it takes the result's place, beside the board. */
export function ReviewPanel(props: HostProps & { children: ReactNode }): ReactElement {
  const { t } = useRoot();
  useCloseUnless('review', useHasReview());
  return <Panel name="review" heading={t('review')} {...props} />;
}
