import type { ReactElement } from 'react';
import { DownloadButton } from '../kit/files.js';
import { useAdventure } from './context.js';

/** Saves the story so far as plain text. */
export function SaveTranscript(): ReactElement {
  const { state, story, t } = useAdventure();

  function text(): string {
    const paragraphs = state.game.transcript.flatMap(({ command, map, text, outcome, note }) => [
      command && `> ${command}`,
      map,
      text,
      outcome ? t(outcome) : note,
    ]);
    return `${[t('title'), ...paragraphs].filter(Boolean).join('\n\n')}\n`;
  }

  return (
    <DownloadButton name={`${story.id}.txt`} text={text}>
      {t('saveTranscript')}
    </DownloadButton>
  );
}
