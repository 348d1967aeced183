import type { ElementType, ReactElement } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import type { Props } from './attributes.js';
import { toCardProps } from './common.js';
import { Files, type TagFile } from './files.js';
import { translate, type TagLanguages } from './language.js';
import { PropElement, type PropKinds } from './prop-element.js';
import { StandIn } from './stand-in.js';
import { adoptStyles } from './styles.js';

/** What one game's tag is made of. */
export interface TagSpec {
  Card: ElementType;
  /** Every prop of the tag. */
  kinds: PropKinds;
  /** Those that only name a file or say how to read it, which the card does not get. */
  forFiles: string[];
  files: Record<string, TagFile>;
  languages: TagLanguages<unknown>;
  styles: string;
}

/** How far from the screen, or from the edge of a box that scrolls, a lazy tag begins to load. */
const NEAR = { rootMargin: '400px', scrollMargin: '400px' };

/** Shows a card in a shadow root, with its attributes and properties as the props. */
export class GameTag extends PropElement {
  #spec: TagSpec;
  #files: Files;
  // A card has no custom element inside. Given a registry, Chromium keeps it when the tag moves to
  // another document, and then refuses the elements that Preact makes there.
  #shadow = this.attachShadow({ mode: 'open', customElementRegistry: null });
  #root: Root | undefined;
  #shown: ReactElement | undefined;
  /** Counts changes, so that a slow load never draws over a later one. */
  #revision = 0;
  #hasBeenNear = false;
  /** Holds a game that has no `storage-key` while its tag is out of the page. */
  #memory = new Map<string, string>();
  #memoryStorage = {
    getItem: (key: string) => this.#memory.get(key) ?? null,
    setItem: (key: string, text: string) => void this.#memory.set(key, text),
  };
  #nearing = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    this.#hasBeenNear = true;
    this.changed();
  }, NEAR);

  constructor(spec: TagSpec) {
    super(spec.kinds);
    this.#spec = spec;
    this.#files = new Files(spec.files);
  }

  /** A card is bound to its document, so in another it is mounted afresh. */
  adoptedCallback(): void {
    this.#unmount();
  }

  /** Waits for the running script to end, so that a move, or several changes, count as one. */
  protected changed(): void {
    this.#revision += 1;
    const revision = this.#revision;
    queueMicrotask(() => {
      if (revision !== this.#revision) return;
      this.#nearing.disconnect();
      if (this.isConnected) void this.#update(revision);
      else this.#unmount();
    });
  }

  async #update(revision: number): Promise<void> {
    const { Card, forFiles, languages } = this.#spec;
    const game = this.localName.replace(/^[^-]*-/, '');
    const props: Props = {};
    const show = (content: ReactElement): void => {
      if (revision === this.#revision) this.#show(content, !!props.fit);
    };
    const showLoading = (): void => show(<StandIn game={game} props={props} />);
    let onRetry: (() => void) | undefined;

    try {
      this.readProps(props);
      // A game in play stays while a language comes, but not while another game's file does.
      const hasCard = this.#shown?.type === Card;
      if (!hasCard) showLoading();
      if (props.loading === 'lazy' && !hasCard && !this.#hasBeenNear) {
        return this.#nearing.observe(this);
      }
      onRetry = () => this.changed();
      Object.assign(props, await translate(this, languages, props.labels));
      Object.assign(props, await this.#files.read(props, showLoading));
      for (const name of forFiles) props[name] = undefined;
      show(<Card {...toCardProps(props)} {...this.#keeping(props)} onEvent={this.#announce} />);
    } catch (error) {
      console.error(error);
      show(<StandIn game={game} props={props} error={error as Error} onRetry={onRetry} />);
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

  #show(content: ReactElement, fillsHeight: boolean): void {
    adoptStyles(this.#shadow, this.#spec.styles, fillsHeight);
    this.#root ??= createRoot(this.#shadow);
    this.#root.render(content);
    this.#shown = content;
  }

  #unmount(): void {
    this.#root?.unmount();
    this.#root = this.#shown = undefined;
  }
}
