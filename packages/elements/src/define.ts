import type { ComponentType, ElementType } from 'react';
import { attributeOf, type AttributeKind } from './attributes.js';
import { COMMON_ATTRIBUTES, COMMON_PROPERTIES } from './common.js';
import type { TagFile } from './files.js';
import { GameTag, type TagSpec } from './game-tag.js';
import type { TagLanguages } from './language.js';
import type { PropKinds } from './prop-element.js';

export type { AttributeKind } from './attributes.js';
export { jsonFile, type TagFile } from './files.js';

/** What a tag has besides the attributes, properties and events that all tags have. */
export interface TagOptions<Props> {
  /** The props that are attributes as well as properties, and how each is written. */
  attributes?: { [Name in keyof Props]?: AttributeKind };
  /** The props that are properties only, such as callbacks. */
  properties?: readonly (keyof Props & string)[];
  /** The props that may come from a file, which the attribute `<prop>-src` names. */
  files?: { [Name in keyof Props]?: TagFile };
  /** The `labels` for each `lang`, by its language code. */
  languages?: TagLanguages<Props extends { labels?: infer Labels } ? Labels : never>;
  /** CSS for your board, since no rule of the page reaches into a tag. */
  styles?: string;
}

/** Makes an HTML tag of a card, such as one from `defineGame`. A second call does nothing. */
export function defineTag<Props>(
  tagName: `${string}-${string}`,
  Card: ComponentType<Props>,
  options: TagOptions<NoInfer<Props>> = {},
): void {
  if (customElements.get(tagName)) return;
  const spec = specOf(Card as ElementType, options as TagOptions<Record<string, unknown>>);
  const names = Object.keys(spec.kinds);

  class Tag extends GameTag {
    static observedAttributes = ['lang', 'dir', ...names.map(attributeOf)];

    static {
      for (const name of names) {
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
      super(spec);
    }
  }
  customElements.define(tagName, Tag);
}

function specOf(Card: ElementType, options: TagOptions<Record<string, unknown>>): TagSpec {
  const { attributes, properties = [], languages = {}, styles = '' } = options;
  const files = (options.files ?? {}) as Record<string, TagFile>;
  const ofCard: PropKinds = { ...COMMON_ATTRIBUTES, ...attributes };
  const ofFiles: PropKinds = {};
  for (const name of [...COMMON_PROPERTIES, ...properties]) ofCard[name] = undefined;
  for (const [name, file] of Object.entries(files)) {
    ofCard[name] = 'text';
    Object.assign(ofFiles, file.attributes, { [`${name}Src`]: 'text' });
  }
  const forFiles = Object.keys(ofFiles).filter((name) => !(name in ofCard));
  return { Card, kinds: { ...ofCard, ...ofFiles }, forFiles, files, languages, styles };
}
