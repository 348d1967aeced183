import { StandIn, type StandInProps } from '@games/react/kit';
import type { ElementType, ReactElement } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import type { Props } from './attributes.js';
import { toCardProps } from './common.js';
import { Files, type TagFile } from './files.js';
import { translate, type TagLanguages } from './language.js';
import { PropElement, type PropKinds } from './prop-element.js';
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
      if (this.isConnected) void this.#update(revision);
      else this.#unmount();
    });
  }

  async #update(revision: number): Promise<void> {
    const { Card, forFiles, languages } = this.#spec;
    const props: Props = {};
    const show = (content: ReactElement): void => {
      if (revision === this.#revision) this.#show(content, !!props.fit);
    };
    const standIn = (more?: Partial<StandInProps>): void => {
      const { lang, dir } = props as Pick<StandInProps, 'lang' | 'dir'>;
      const game = this.localName.replace(/^[^-]*-/, '');
      show(<StandIn game={game} card={props} lang={lang} dir={dir} {...more} />);
    };
    let onRetry: (() => void) | undefined;

    try {
      this.readProps(props);
      // A game in play stays while a language comes, but not while another game's file does.
      if (this.#shown?.type !== Card) {
        if (props.loading === 'lazy' && !this.#hasBeenNear) return standIn({ onNear: this.#near });
        standIn();
      }
      onRetry = () => this.changed();
      Object.assign(props, await translate(this, languages, props.labels));
      Object.assign(props, await this.#files.read(props, standIn));
      for (const name of forFiles) props[name] = undefined;
      if (this.#shown?.type !== Card && this.#shadow.activeElement) props.autoFocus = true;
      show(<Card {...toCardProps(props)} {...this.#keeping(props)} onEvent={this.#announce} />);
    } catch (error) {
      console.error(error);
      standIn({ problem: (error as Error).message, onRetry });
    }
  }

  #near = (): void => {
    this.#hasBeenNear = true;
    this.changed();
  };

  #keeping({ storageKey, session, match }: Props): Props {
    const isKept = storageKey !== undefined || session || match;
    return isKept ? {} : { storage: this.#memoryStorage, storageKey: 'tag', backup: null };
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
