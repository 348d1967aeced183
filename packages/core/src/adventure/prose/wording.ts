import type { World } from '../story/world.js';

type Slots = Readonly<Record<string, string | number>>;

/** Fills `{name}` slots in one pass, so that braces in what fills them are left alone. */
export const fill = (text: string, slots: Slots): string =>
  text.replace(/\{(\w+)\}/g, (slot, name: string) =>
    Object.hasOwn(slots, name) ? String(slots[name]) : slot,
  );

/** Speaks from a table of replies, in the story's own words where it has them. Any may name the `{monster}`. */
export const wording =
  <Key extends string>(table: Readonly<Record<Key, string>>) =>
  ({ story }: World, key: Key, slots: Slots = {}): string =>
    fill(story.replies?.[key] ?? table[key], {
      monster: story.monster?.name ?? 'monster',
      ...slots,
    });
