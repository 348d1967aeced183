import type { TagLanguages } from './language.js';

/** The codes of the core's translations, which the build fills in. */
declare const LANGUAGES: string[];

/** Where each extra script leaves its exports. The build gives those scripts the same key. */
const EXTRAS = Symbol.for('@games/elements');

// Known only while this script first runs, and not at all to a module.
const ownScript = document.currentScript as HTMLScriptElement | null;

const exportsOf = (name: string): unknown => Reflect.get(globalThis, EXTRAS)?.[name];

function runBeside(file: string): Promise<void> {
  const home = new URL(ownScript?.src || document.baseURI);
  const script = document.createElement('script');
  // The query is kept, because sites put a version there to get past caches.
  script.src = new URL(file + home.search, home).href;
  script.nonce = ownScript?.nonce ?? '';
  return new Promise<void>((resolve) => {
    script.onload = script.onerror = () => resolve();
    document.head.append(script);
  }).then(() => script.remove());
}

/**
 * The exports of `word-list.js` or of a language's script. Unless the page has already run that
 * script, it is loaded from beside the tag's own: unlike `import()`, this works on a `file:` page.
 */
export async function loadExtra<Exports>(name: string): Promise<Exports> {
  if (!exportsOf(name)) await runBeside(`${name}.js`);
  const exports = exportsOf(name);
  if (!exports) throw new Error(`${name}.js could not be loaded. Put it beside the game's script.`);
  return exports as Exports;
}

/** The translations that lie beside our scripts, given the name of a game's table in them. */
export function shippedLanguages(table: string): TagLanguages<object> {
  const load = async (code: string): Promise<object> =>
    (await loadExtra<Record<string, object>>(code))[table] ?? {};
  return Object.fromEntries(LANGUAGES.map((code) => [code, () => load(code)]));
}
