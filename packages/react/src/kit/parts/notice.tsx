'use client';

import { useContext } from 'react';
import { Button } from '../button.js';
import { DownloadButton, FileButton } from '../files.js';
import { useRoot } from '../root/context.js';
import { useBeforePaint } from '../use-before-paint.js';
import { InCard } from './panel.js';
import { definePart, Part } from './part.js';

/** Says what went wrong with storage, and offers a file when the game cannot be kept. */
export const Notice = definePart(function Notice(host) {
  const { gameId, session, state, t, placePanel } = useRoot();
  const { notice } = state;
  const isPlaced = !useContext(InCard) && !!notice;
  // In a layout that has this part, the status line need not say the same.
  useBeforePaint(() => (isPlaced ? placePanel('notice') : undefined), [isPlaced, placePanel]);
  if (!notice) return null;

  function open(save: string): void {
    session.send({ type: 'load', save });
  }

  return (
    <Part name="notice" state={notice} {...host}>
      <p className="gm:grow gm:basis-50" role="alert">
        {t(notice)}
      </p>
      {(notice === 'cannotSave' || notice === 'badFile') && session.match && (
        <>
          <DownloadButton name={`${gameId}.json`} text={() => session.match?.save() ?? ''}>
            {t('downloadSave')}
          </DownloadButton>
          <FileButton onText={open}>{t('openSave')}</FileButton>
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
