const ENTITIES = new Map(
  Object.entries({
    ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', shy: '' },
    ...{ lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', laquo: '«', raquo: '»' },
    ...{ ndash: '–', mdash: '—', hellip: '…', iexcl: '¡', iquest: '¿', deg: '°', euro: '€' },
    ...{ szlig: 'ß', aelig: 'æ', AElig: 'Æ', oelig: 'œ', OElig: 'Œ', oslash: 'ø', Oslash: 'Ø' },
    ...{ eth: 'ð', ETH: 'Ð', thorn: 'þ', THORN: 'Þ' },
  }),
);
// An entity such as `&eacute;` is a letter and one of these.
const ACCENTS = new Map(
  Object.entries({
    ...{ grave: '\u0300', acute: '\u0301', circ: '\u0302', tilde: '\u0303' },
    ...{ uml: '\u0308', ring: '\u030a', caron: '\u030c', cedil: '\u0327' },
  }),
);

function decodeEntity(entity: string, name: string): string {
  if (name.startsWith('#')) {
    const code = Number(`0${name.slice(1)}`);
    return code > 8 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  }
  const accent = ACCENTS.get(name.slice(1));
  return ENTITIES.get(name) ?? (accent ? (name.charAt(0) + accent).normalize() : entity);
}

/** The text that a field of an Anki note shows, on one line. */
export function htmlToText(html: string): string {
  const shown = html
    .replace(/<(style|script)\b[^]*?(?:<\/\1>|$)|<!--[^]*?(?:-->|$)/gi, '')
    .replace(/<\/?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<[a-z/!][^<>]*>/gi, '');
  return decodeEntities(shown).replace(/\s+/g, ' ');
}

export function decodeEntities(text: string): string {
  return text.replace(/&(#?\w+);/g, decodeEntity);
}
