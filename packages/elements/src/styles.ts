/** The stylesheet of the frame, and in one of our own scripts of its game. The build fills it in. */
declare const STYLES: string;

const HOST = ':host{display:block}:host([hidden]){display:none}';
const FILLS_HEIGHT = ':host{height:100%}';

/** A sheet works only in the document that made it, and a tag can be moved into a frame. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function sheetOf(page: Document, css: string): CSSStyleSheet {
  const parsed = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  let sheet = parsed.get(css);
  if (!sheet) {
    sheet = new (page.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(page, parsed.set(css, sheet));
  }
  return sheet;
}

/** Gives a shadow root its styles. No Content-Security-Policy blocks a constructed sheet. */
export function adoptStyles(shadow: ShadowRoot, own: string, fillsHeight: boolean): void {
  shadow.adoptedStyleSheets = [HOST, fillsHeight ? FILLS_HEIGHT : '', STYLES, own]
    .filter(Boolean)
    .map((css) => sheetOf(shadow.ownerDocument, css));
}
