// Code that loads on demand takes the kit, the engine and the session through this one file. esbuild
// makes a chunk for each set of files that have the same users, and many small chunks gzip badly.
export { createMatch, loadMatch } from '@games/core/engine';
export { addDays, dateOf, writeDays } from '@games/core/session';
export { Button, Icon, PrimaryButton } from './button.js';
export { openDay } from './daily/open-day.js';
export { describeAids, describeDay, describeOutcome, formatDate } from './daily/words.js';
export { Field } from './field.js';
export { download, FileButton } from './files.js';
export { onEnter } from './keys.js';
export { CloseButton } from './parts/panel.js';
export { playAgain, useRoot, useSessionEvents } from './root/context.js';
export { Share } from './share.js';
export { useBeforePaint } from './use-before-paint.js';
