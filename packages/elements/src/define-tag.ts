import { attributeOf, COMMON_ATTRIBUTES, COMMON_PROPERTIES } from './attributes.js';
import { GameTag, type TagSpec } from './game-tag.js';

/** Defines a game's tag, with the common props added to its own. A second call does nothing. */
export function defineTag(
  tagName: string,
  own: Omit<TagSpec, 'properties'> & Partial<TagSpec>,
): void {
  if (customElements.get(tagName)) return;
  const attributes = { ...COMMON_ATTRIBUTES, ...own.attributes };
  const properties = [...COMMON_PROPERTIES, ...(own.properties ?? [])];

  class Tag extends GameTag {
    static observedAttributes = ['lang', 'dir', ...Object.keys(attributes).map(attributeOf)];

    static {
      for (const name of [...Object.keys(attributes), ...properties]) {
        Object.defineProperty(this.prototype, name, {
          get(this: Tag) {
            return this.getProp(name);
          },
          set(this: Tag, value: unknown) {
            this.setProp(name, value);
          },
        });
      }
    }

    constructor() {
      super({ ...own, attributes, properties });
    }
  }
  customElements.define(tagName, Tag);
}
