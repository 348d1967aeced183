import type { FloodItRoot } from './context.js';

/** What a shared result needs, besides any date, to give a friend the board. A day's shows no cell. */
function sharedId({ state: { view, game, daily }, props }: FloodItRoot): string | undefined {
  if (!daily) return game.boardId;
  const shape = `${view.width}x${view.height}c${view.colors}`;
  const seed = props.seed === undefined ? '' : `@${encodeURIComponent(props.seed)}`;
  const hasUsualLimit = game.difficulty === 'normal' && props.moveLimit === undefined;
  if (shape === '14x14c6' && hasUsualLimit && !seed) return undefined;
  return `${shape},${game.boardId.split(',')[1]}${seed}`;
}

/** The last line of a shared result, if it needs one. */
export function sharedIdLine(root: FloodItRoot): string | undefined {
  const id = sharedId(root);
  return id && root.t('sharedId', { id });
}
