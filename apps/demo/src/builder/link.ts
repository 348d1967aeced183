import { fromBase64Url, toBase64Url } from '../site/base64url.js';

const LONGEST_LINK = 60_000;
const MOST_BYTES = 2_000_000;

/** A story as an address's fragment, which the site's host never sees. One that is too long has none. */
export async function fragmentFor(story: object): Promise<string | undefined> {
  const packed = new Blob([JSON.stringify(story)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const fragment = `#story=${toBase64Url(bytes)}`;
  return fragment.length > LONGEST_LINK ? undefined : fragment;
}

/** The JSON text of the story in a fragment, if it has one. Throws for a damaged one. */
export async function storyIn(fragment: string): Promise<string | undefined> {
  const packed = new URLSearchParams(fragment.slice(1)).get('story');
  if (packed === null) return undefined;
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((bytes += chunk.length) > MOST_BYTES) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([fromBase64Url(packed)])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'));
    return await new Response(stream.pipeThrough(limit)).text();
  } catch (cause) {
    const reason = bytes > MOST_BYTES ? 'is too large' : 'is damaged, and may have been cut short';
    throw new Error(`The story in this link ${reason}.`, { cause });
  }
}
