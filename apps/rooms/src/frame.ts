// The first byte of a WebSocket frame that holds a whole text, and the marks of longer lengths (RFC 6455, 5.2).
const WHOLE_TEXT = 0x81;
const TWO_BYTES = 126;
const EIGHT_BYTES = 127;

function headerOf(length: number): number[] {
  if (length < TWO_BYTES) return [WHOLE_TEXT, length];
  if (length <= 0xffff) return [WHOLE_TEXT, TWO_BYTES, length >> 8, length];
  return [WHOLE_TEXT, EIGHT_BYTES, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length];
}

/** A server's text message in one buffer. `ws` would write it in two, through a slower path of Node's. */
export function frame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const header = headerOf(length);
  const bytes = Buffer.allocUnsafe(header.length + length);
  header.forEach((byte, at) => (bytes[at] = byte));
  bytes.write(text, header.length);
  return bytes;
}
