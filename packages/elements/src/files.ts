import { attributeOf, type AttributeKind, type Props } from './attributes.js';

/** How to make a prop from a file that `<prop>-src` names, or from the same text in `<prop>`. */
export interface TagFile {
  /** The attributes that say how to read it. A change to one reads it again. */
  attributes?: Record<string, AttributeKind>;
  /** Gives the prop, or a promise of it. What it throws is shown in the game's place. */
  read(content: Uint8Array | string, attributes: Props): unknown;
}

/** Reads a JSON file, as in `files: { story: jsonFile }`. */
export const jsonFile: TagFile = {
  read(content) {
    try {
      const decoder = new TextDecoder('utf-8', { fatal: true });
      return JSON.parse(typeof content === 'string' ? content : decoder.decode(content)) as unknown;
    } catch (cause) {
      throw new Error(`This is not JSON in UTF-8: ${(cause as Error).message}`, { cause });
    }
  },
};

/** The bytes of the file that an attribute names, or an error that says why not. */
export async function download(
  address: string,
  attribute: string,
  signal: AbortSignal | null = null,
): Promise<Uint8Array> {
  const failure = (cause: string): Error =>
    new Error(`${attribute} "${address}" could not be loaded: ${cause}.`);

  const response = await fetch(address, { signal }).catch(() => {
    throw failure(
      location.protocol === 'file:'
        ? 'a page on disk may not read other files, so put their text in the page'
        : 'its server cannot be reached, or does not share it with this site',
    );
  });
  if (!response.ok) throw failure(`its server answered ${response.status}`);
  // A sign-in page or a site's own "not found" would otherwise be played as words.
  if (response.headers.get('content-type')?.includes('text/html')) {
    throw failure('it is a web page, not a file for the game');
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** One tag's files. Each is read once, so that a change to another attribute fetches nothing. */
export class Files {
  #files: [name: string, file: TagFile][];
  #latest = new Map<string, { key: string; value: Promise<unknown> }>();

  constructor(files: Record<string, TagFile>) {
    this.#files = Object.entries(files);
  }

  /** The props that come from files. Calls `onFetch` if one of them must be fetched first. */
  async read(given: Props, onFetch: () => void): Promise<Props> {
    const entries = this.#files.map(async ([name, file]) => [
      name,
      await this.#readOne(name, file, given, onFetch),
    ]);
    return Object.fromEntries(await Promise.all(entries)) as Props;
  }

  #readOne(name: string, file: TagFile, given: Props, onFetch: () => void): unknown {
    const { [name]: inline, [`${name}Src`]: address } = given;
    const attribute = attributeOf(name);
    if (address === undefined && typeof inline !== 'string') return inline;
    if (address !== undefined && inline !== undefined) {
      throw new Error(`Give ${attribute} or ${attribute}-src, but not both.`);
    }

    const names = Object.keys(file.attributes ?? {});
    const attributes = Object.fromEntries(names.map((own) => [own, given[own]]));
    const key = JSON.stringify([address, inline, attributes]);
    const latest = this.#latest.get(name);
    if (latest?.key === key) return latest.value;

    if (address !== undefined) onFetch();
    const content = (inline as string | undefined) ?? download(String(address), `${attribute}-src`);
    const value = Promise.resolve(content).then((arrived) => file.read(arrived, attributes));
    this.#latest.set(name, { key, value });
    // A failure is not kept, so that the next change tries again.
    value.catch(() => this.#latest.get(name)?.value === value && this.#latest.delete(name));
    return value;
  }
}
