/** Attributes for the story's words, which are English whatever the language of the frame. */
export const ENGLISH = { lang: 'en', dir: 'ltr' } as const;

/** Attributes for what a page translator would spoil: art, maps, and words for the parser. */
export const VERBATIM = { ...ENGLISH, translate: 'no' } as const;
