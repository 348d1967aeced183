'use client';

import { HelpPanel } from '../kit/parts/help.js';
import { definePart } from '../kit/parts/part.js';
import { SaveTranscript } from './save-transcript.js';

/** "How to play" and "Save transcript", while the header's button has them open. */
export const Help = definePart(function Help(host) {
  return <HelpPanel buttons={<SaveTranscript />} {...host} />;
});
