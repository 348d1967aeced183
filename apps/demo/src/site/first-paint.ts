export const THEME_KEY = 'games-demo:theme';
/** With a playground's path after it, the key of the set-up last used there. */
export const SET_UP_KEY = 'games-demo:set-up:';

/** Runs before the page is drawn, to tell the stylesheet what only the browser knows. */
export const FIRST_PAINT = `{
  const { dataset } = document.documentElement;
  if (location.hash || location.search) dataset.hasOptions = '';
  if (location.href.includes('view=game')) dataset.forPlayers = '';
  try {
    dataset.theme = localStorage.getItem('${THEME_KEY}') ?? '';
    if (localStorage.getItem('${SET_UP_KEY}' + location.pathname)) dataset.hasOptions = '';
  } catch {}
}`;
