import { rejectValue } from '@games/core/engine';

/** A site as a browser names it in `Origin`. Throws `GameError` for anything else. */
export function readOrigin(field: string, site: string): string {
  const isSite = /^https?:\/\/[^/]/.test(site) && URL.canParse(site);
  return isSite
    ? new URL(site).origin
    : rejectValue(field, site, 'sites such as https://example.com');
}

/** Whether a request is from the server's own pages, from a listed site, or from no browser at all. */
export function isWelcome({ headers, url }: Request, origins: readonly string[]): boolean {
  const origin = headers.get('origin');
  if (origin === null || origins.includes(origin)) return true;
  // A proxy may have rewritten the host, but no page can set either of these headers.
  if (headers.get('sec-fetch-site') === 'same-origin') return true;
  const hosts = [headers.get('x-forwarded-host'), headers.get('host'), new URL(url).host];
  return hosts.includes(origin.replace(/^https?:\/\//, ''));
}
