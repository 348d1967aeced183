import type { AnyGame } from '@games/core/engine';
import type { ReactElement } from 'react';
import { Button } from './button.js';
import type { FrameLabels, Screen } from './screen.js';

/** Says what went wrong with storage, and offers a file when the browser cannot keep the game. */
export function Notice<G extends AnyGame, Memo>({
  screen: { notice, session, match, t },
}: {
  screen: Screen<G, FrameLabels, Memo>;
}): ReactElement | null {
  if (!notice) return null;

  function download(): void {
    // A link in the markup would hold the save, and so any secret.
    const link = document.createElement('a');
    link.download = `${match.game.id}.json`;
    link.href = `data:application/json,${encodeURIComponent(match.save())}`;
    link.click();
  }

  async function open(file: File | undefined): Promise<void> {
    try {
      if (file) match.load(await file.text());
      session.notify('cannotSave');
    } catch {
      session.notify('badFile');
    }
  }

  return (
    <div className="gm-notice">
      <p className="gm:grow gm:basis-50" role="alert">
        {t(notice)}
      </p>
      {notice !== 'damagedSave' && (
        <>
          <Button onClick={download}>{t('downloadSave')}</Button>
          <label className="gm-button gm-file">
            {t('openSave')}
            <input type="file" form="" onChange={(event) => void open(event.target.files?.[0])} />
          </label>
        </>
      )}
      <Button
        onClick={() => {
          session.notify(undefined);
        }}
      >
        {t('close')}
      </Button>
    </div>
  );
}
