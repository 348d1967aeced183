import type { FloodItOptions } from '@games/core/flood-it';
import type { FloodItRoot } from './context.js';

/** What a shared result needs, besides any date, to give a friend the board. */
function sharedId({ session, state: { view, game, daily } }: FloodItRoot): string | undefined {
  if (!daily) return game.boardId;
  // A server keeps its seed, and its board, from those who have yet to play.
  const { options } = session as { options?: FloodItOptions };
  if (!options) return undefined;
  const [isDated, siteSeed] =
    new RegExp(`^(?:(.*):)?${daily.date}$`, 's').exec(String(options.seed)) ?? [];
  // Only its cells can name a board that an editor chose.
  if (!isDated || options.board !== undefined) return game.boardId;

  const shape = `${view.width}x${view.height}c${view.colors}`;
  const seed = siteSeed === undefined ? '' : `@${encodeURIComponent(siteSeed)}`;
  const hasUsualLimit = game.difficulty === 'normal' && options.moveLimit === undefined;
  if (shape === '14x14c6' && hasUsualLimit && !seed) return undefined;
  return `${shape},${game.boardId.split(',')[1]}${seed}`;
}

/** The last line of a shared result, if it needs one. */
export function sharedIdLine(root: FloodItRoot): string | undefined {
  const id = sharedId(root);
  return id && root.t('sharedId', { id });
}
