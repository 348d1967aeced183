export const THEME_KEY = 'games-demo:theme';

/** Runs before the page is drawn, to tell the stylesheet what only the browser knows. */
export const FIRST_PAINT = `{
  const { dataset } = document.documentElement;
  if (location.hash || location.search) dataset.hasOptions = '';
  try { dataset.theme = localStorage.getItem('${THEME_KEY}') ?? '' } catch {}
}`;
