'use client';

import { Button } from '../button.js';
import { useRoot } from '../root/context.js';
import { definePart, Part } from './part.js';

/** Says what went wrong with storage, and offers a file when the game cannot be kept. */
export const Notice = definePart(function Notice(host) {
  const { gameId, session, state, t } = useRoot();
  const { notice } = state;
  if (!notice) return null;

  function download(): void {
    // A link in the markup would hold the save, and so any secret.
    const link = document.createElement('a');
    link.download = `${gameId}.json`;
    link.href = `data:application/json,${encodeURIComponent(session.match?.save() ?? '')}`;
    link.click();
  }

  async function open(field: HTMLInputElement): Promise<void> {
    const save = await field.files?.[0]?.text().catch(() => '');
    // Otherwise the same file could not be chosen twice.
    field.value = '';
    if (save !== undefined) session.send({ type: 'load', save });
  }

  return (
    <Part name="notice" state={notice} {...host}>
      <p className="gm:grow gm:basis-50" role="alert">
        {t(notice)}
      </p>
      {notice !== 'damagedSave' && session.match && (
        <>
          <Button onClick={download}>{t('downloadSave')}</Button>
          <label className="gm-part" data-part="button">
            <span>{t('openSave')}</span>
            <input
              className="gm-file"
              type="file"
              form=""
              onChange={(event) => void open(event.target)}
            />
          </label>
        </>
      )}
      <Button
        onClick={() => {
          session.send({ type: 'dismiss' });
        }}
      >
        {t('close')}
      </Button>
    </Part>
  );
});
