import { attributeOf, readProp, type AttributeKind, type Props } from './attributes.js';

/** Each prop's kind of attribute, or `undefined` if it is a property only. */
export type PropKinds = Record<string, AttributeKind | undefined>;

/** An element whose props are both attributes and properties. Whichever was set last counts. */
export abstract class PropElement extends HTMLElement {
  #kinds: PropKinds;
  /** The props that were last set as properties. */
  #assigned = new Map<string, unknown>();

  constructor(kinds: PropKinds) {
    super();
    this.#kinds = kinds;
  }

  /** Called when a prop changes, and when the element enters or leaves a page. */
  protected abstract changed(): void;

  /** Reads every prop into `props`. Throws for text that cannot be read. */
  protected readProps(props: Props): void {
    for (const name of Object.keys(this.#kinds)) props[name] = this.getProp(name);
  }

  protected getProp(name: string): unknown {
    const kind = this.#kinds[name];
    if (this.#assigned.has(name)) return readProp(name, kind, this.#assigned.get(name));
    return kind && readProp(name, kind, this.getAttribute(attributeOf(name)) ?? undefined);
  }

  protected setProp(name: string, value: unknown): void {
    this.#assigned.set(name, value);
    this.changed();
  }

  /** Vue takes a prop away by setting it to 0 or '', and then removing an attribute it never set. */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    this.attributeChangedCallback(attributeOf(attribute));
  }

  attributeChangedCallback(attribute: string): void {
    for (const name of this.#assigned.keys()) {
      if (attributeOf(name) === attribute) this.#assigned.delete(name);
    }
    this.changed();
  }

  connectedCallback(): void {
    // A property that was set before this script ran hides the accessor of the same name.
    for (const name of Object.keys(this.#kinds).filter((own) => Object.hasOwn(this, own))) {
      this.#assigned.set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
    this.changed();
  }

  disconnectedCallback(): void {
    this.changed();
  }
}
