export const wordSet = (text: string): string[] => text.split(' ');

/** Lower-case words and commas, with accents and apostrophes gone. */
export function tokenize(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return plain.match(/[\p{L}\p{N}]+|,/gu) ?? [];
}

/** Whether two words are the same but for a plural or possessive "s". */
export const isSameWord = (a: string, b: string): boolean =>
  a === b || (a.length > 2 && b.length > 2 && (`${a}s` === b || a === `${b}s`));

/** Whether any of some words is in a list that is parted by spaces. */
export const hasAny = (words: readonly string[], list: string): boolean =>
  wordSet(list).some((listed) => words.some((word) => isSameWord(listed, word)));

export const fillers = wordSet(
  'the a an ur another mr mrs mister some my your his their its our this that those these please kindly just lots of more carefully quickly slowly gently now here there again too also first',
);
export const prepositions = wordSet(
  'to with on onto in into at about for from using over under through toward towards by near beside off out past behind across against along next up down around inside',
);
export const pronouns = wordSet('it them that this those him her');
export const everything = wordSet('all everything every both lot stuff things items');

/** What may come before a verb and add nothing to it, as in "ok, I think I would like to". */
export const leadIns = wordSet(
  'i im id ill we were you me am will would shall should can could may might must do want like love need wish try decide attempt going time ready better rather think guess suppose wonder hope lets to and please ok okay alright right well yes yeah sure now so oh ooh ah aw aww um hmm wow yay ugh brr lol haha cool great good nice fine just maybe perhaps really actually anyway also first next finally quick quickly carefully slowly gently kindly instead after but had still trying mean meant ya yeh yep yup yum k whoa ha eek omg uh eh whee phew yikes easy choose',
);

export const isLeadIn = (word: string): boolean =>
  leadIns.includes(word) || /^\w{4,}ly$|([a-z])\1\1/.test(word);

/** The small words of English, which are never typos and never worth complaining of. */
export const smallWords = new Set([
  ...fillers,
  ...prepositions,
  ...pronouns,
  ...everything,
  ...leadIns,
  ...wordSet(
    'except but he she they hes shes thats theres youre ive was has had got any very cute poor dear hate been than much many best bit not no is are whether anything something one dug word',
  ),
]);
