import { commonLabels } from '@games/core/engine';
import type { ReactElement } from 'react';
import type { Props } from './attributes.js';

/** The kit's and this game's part of the stylesheet, which the build fills in. */
declare const STYLES: string;

/** Gives a shadow root the games' styles. No Content-Security-Policy blocks a constructed sheet. */
export function adoptStyles(shadow: ShadowRoot, fillsHeight: boolean): void {
  // A sheet works only in the window that made it, and a tag can be moved into a frame.
  const sheet = new (shadow.ownerDocument.defaultView ?? window).CSSStyleSheet();
  const height = fillsHeight ? '100%' : 'auto';
  sheet.replaceSync(`:host{display:block;height:${height}}:host([hidden]){display:none}${STYLES}`);
  shadow.adoptedStyleSheets = [sheet];
}

/** Stands in the card's place when there are no props to give it. */
export function Failure({ error, props }: { error: Error; props: Props }): ReactElement {
  const { theme, labels } = props as { theme?: string; labels?: { cannotStart?: string } };
  return (
    <div className="gm-root" data-state="error" data-games-theme={theme}>
      <div className="gm-part" data-part="card" role="alert">
        <p className="gm:font-bold gm:text-bad">
          {labels?.cannotStart ?? commonLabels.cannotStart}
        </p>
        <p lang="en" dir="ltr">
          {error.message}
        </p>
      </div>
    </div>
  );
}
