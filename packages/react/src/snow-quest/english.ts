/** Attributes for the story's words, which are English whatever the language of the frame. */
export const ENGLISH = { lang: 'en', dir: 'ltr' } as const;
