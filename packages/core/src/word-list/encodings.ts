import { rejectValue } from '../engine/check.js';

// The bytes from 0x80 up, for what `TextDecoder` lacks. Some releases of Node also decode
// Windows-1252 as Latin-1, which differs below 0xa0.
const UPPER_HALVES = new Map(
  Object.entries({
    'windows-1252': '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ',
    ibm850:
      'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0',
    ibm852:
      'ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐└┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\xad˝˛ˇ˘§÷¸°¨˙űŘř■\xa0',
  }),
);

/** The standard name of an encoding, such as `shift_jis` for `SJIS`, if this platform has it. */
export function findEncoding(label: unknown): string | undefined {
  if (typeof label !== 'string') return undefined;
  const name = label.toLowerCase().replace(/^cp(?=85)/, 'ibm');
  try {
    return UPPER_HALVES.has(name) ? name : new TextDecoder(name).encoding;
  } catch {
    return undefined;
  }
}

export function checkEncoding(label: unknown): string {
  return findEncoding(label) ?? rejectValue('encoding', label, 'a name such as "windows-1250"');
}

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const upperHalf = UPPER_HALVES.get(encoding);
  if (!upperHalf) return new TextDecoder(encoding).decode(bytes);
  const units = new Uint16Array(bytes).map((byte) => upperHalf.charCodeAt(byte - 0x80) || byte);
  return new TextDecoder('utf-16le').decode(units);
}
