/**
 * The address of a page, under any base path. The site links with plain anchors, since a router's
 * prefetching would load games that a page does not show.
 */
export function pathTo(...parts: string[]): string {
  return [process.env.BASE_PATH ?? '', ...parts, ''].join('/');
}

/** The HTML that loads a game's tag from this site. For a browser only. */
export function tagScript(id: string): string {
  return `<script src="${location.origin}${pathTo('tags')}${id}.js"></script>`;
}
