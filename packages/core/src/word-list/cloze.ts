const MARK = /\{\{c\d+::|\}\}/g;

/** Where a deletion lies in its field, and what it hides. */
interface Deletion {
  name: string;
  /** The places of its opening mark, of what it hides, and of its closing mark. */
  start: number;
  inside: number;
  end: number;
}

/** The deletions that lie in no other. */
function outermost(text: string): Deletion[] {
  const found: Deletion[] = [];
  const open: Omit<Deletion, 'end'>[] = [];
  for (const { 0: mark, index } of text.matchAll(MARK)) {
    if (mark !== '}}') open.push({ name: mark, start: index, inside: index + mark.length });
    else if (open.length > 1) open.pop();
    else found.push(...open.splice(0).map((deletion) => ({ ...deletion, end: index })));
  }
  return found;
}

/** What a deletion hides, with any inner ones filled in, and its hint. */
function reveal(text: string, { inside, end }: Deletion): { answer: string; hint: string } {
  const filled = text.slice(inside, end).replace(/\{\{c\d+::|(?:::[^{}:]*)?\}\}/g, '');
  const [answer = '', hint = '…'] = filled.split('::');
  return { answer, hint };
}

/** A field with its cloze deletions filled in, but for those with the name `asked`. */
export function fillClozes(text: string, asked?: string): string {
  let shown = '';
  let copied = 0;
  for (const deletion of outermost(text)) {
    const { answer, hint } = reveal(text, deletion);
    shown += text.slice(copied, deletion.start) + (deletion.name === asked ? `[${hint}]` : answer);
    copied = deletion.end + '}}'.length;
  }
  return shown + text.slice(copied);
}

/** The first card of a cloze note: the deleted word, and the sentence that asks for it. */
export function readCloze(text: string): { word: string; clue?: string } | undefined {
  const [first] = text.includes('{{') ? outermost(text) : [];
  if (!first) return undefined;
  const hasSentence = /\p{L}/u.test(text.slice(0, first.start) + text.slice(first.end));
  const clue = hasSentence ? fillClozes(text, first.name) : undefined;
  return { word: reveal(text, first).answer, clue };
}
