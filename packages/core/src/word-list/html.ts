import { decodeHTML } from 'entities/decode';

/** The text that a field of an Anki note shows on its line, without any ruby above it. */
export function htmlToText(html: string): string {
  const shown = html
    .replace(/<(style|script)\b[^]*?(?:<\/\1>|$)|<!--[^]*?(?:-->|$)/gi, '')
    .replace(/<r[tp]\b[^]*?(?:<\/r[tp]>|<\/ruby>|$)/gi, '')
    .replace(/<\/?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<[a-z/!][^<>]*>/gi, '');
  return decodeHTML(shown).replaceAll('\xad', '').replace(/\s+/g, ' ');
}
