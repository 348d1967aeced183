import type { ElementType, ReactElement } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { attributeOf, type Props, type Reader } from './attributes.js';
import { translate } from './language.js';
import { adoptStyles, Failure } from './shadow.js';

/** What one game's tag is made of. */
export interface TagSpec {
  Card: ElementType;
  /** The name of the game's wording table, as a language exports it. */
  table: string;
  /** The props that are attributes as well as properties. */
  attributes: Record<string, Reader>;
  /** The props that are properties only. */
  properties: string[];
  /** Turns the tag's props into the card's, where they differ. */
  prepare?(tag: HTMLElement, props: Props): Promise<Props>;
}

/** Shows a card in a shadow root, with its attributes and properties as the props. */
export class GameTag extends HTMLElement {
  #spec: TagSpec;
  // A card has no custom element inside. Given a registry, Chromium keeps it when the tag moves to
  // another document, and then refuses the elements that Preact makes there.
  #shadow = this.attachShadow({ mode: 'open', customElementRegistry: null });
  #root: Root | undefined;
  /** Counts changes, so that a slow load never draws over a later one. */
  #revision = 0;
  /** The props that were last set as properties, rather than as attributes. */
  #assigned = new Map<string, unknown>();
  /** Holds a game that has no `storage-key` while its tag is out of the page. */
  #memory = new Map<string, string>();
  #memoryStorage = {
    getItem: (key: string) => this.#memory.get(key) ?? null,
    setItem: (key: string, text: string) => void this.#memory.set(key, text),
  };

  constructor(spec: TagSpec) {
    super();
    this.#spec = spec;
  }

  /** A prop's value. Throws `GameError` if its attribute cannot be read. */
  protected getProp(name: string): unknown {
    if (this.#assigned.has(name)) return this.#assigned.get(name);
    const attribute = attributeOf(name);
    const text = this.getAttribute(attribute);
    return text === null ? undefined : this.#spec.attributes[name]?.(text, attribute);
  }

  protected setProp(name: string, value: unknown): void {
    this.#assigned.set(name, value);
    this.#queueUpdate();
  }

  attributeChangedCallback(attribute: string): void {
    for (const name of this.#assigned.keys()) {
      if (attributeOf(name) === attribute) this.#assigned.delete(name);
    }
    this.#queueUpdate();
  }

  connectedCallback(): void {
    // A property that was set before this script ran hides the accessor of the same name.
    for (const name of this.#propNames().filter((own) => Object.hasOwn(this, own))) {
      this.#assigned.set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
    this.#queueUpdate();
  }

  disconnectedCallback(): void {
    this.#queueUpdate();
  }

  /** A card is bound to its document, so in another it is mounted afresh. */
  adoptedCallback(): void {
    this.#unmount();
  }

  #propNames(): string[] {
    return [...Object.keys(this.#spec.attributes), ...this.#spec.properties];
  }

  /** Waits for the running script to end, so that a move, or several changes, count as one. */
  #queueUpdate(): void {
    this.#revision += 1;
    const revision = this.#revision;
    const isLatest = (): boolean => revision === this.#revision;
    queueMicrotask(async () => {
      if (!isLatest()) return;
      if (!this.isConnected) return this.#unmount();
      const content = await this.#content();
      if (isLatest()) this.#show(content);
    });
  }

  async #content(): Promise<ReactElement<Props>> {
    const { Card, table, prepare } = this.#spec;
    const given: Props = {};
    try {
      for (const name of this.#propNames()) given[name] = this.getProp(name);
      Object.assign(given, await translate(this, table, given.labels));
      const props = prepare ? await prepare(this, given) : given;
      return <Card {...props} {...this.#keeping(props)} onEvent={this.#announce} />;
    } catch (error) {
      console.error(error);
      return <Failure error={error as Error} props={given} />;
    }
  }

  #keeping({ storageKey, session, match }: Props): Props {
    const isKept = storageKey !== undefined || session || match;
    return isKept ? {} : { storage: this.#memoryStorage, storageKey: 'tag' };
  }

  #announce = (event: { type: string }): void => {
    const init = { detail: event, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`games-${event.type}`, init));
    (this.getProp('onEvent') as ((event: object) => void) | undefined)?.(event);
  };

  #show(content: ReactElement<Props>): void {
    adoptStyles(this.#shadow, !!content.props.fit);
    this.#root ??= createRoot(this.#shadow);
    this.#root.render(content);
  }

  #unmount(): void {
    this.#root?.unmount();
    this.#root = undefined;
  }
}
