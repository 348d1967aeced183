import type { AnyGame, SeedOptions } from '../engine/game.js';
import { canonicalJson } from '../engine/json.js';
import { hashSeed } from '../engine/random.js';
import type { StoredGame } from './record.js';
import type { Puzzle, SessionRules } from './rules.js';

type Options = SeedOptions & Record<string, unknown>;

/** Tells a puzzle's stored game from the others under its key. */
export interface Identity extends Pick<StoredGame, 'fingerprint' | 'family'> {
  owns(stored: StoredGame): boolean;
}

/** Records of version 1 hold this hash, so it never changes. */
function hash(options: SeedOptions): number {
  const { seed } = options;
  const meaning = { ...options, seed: typeof seed === 'number' ? String(seed) : seed };
  return hashSeed(canonicalJson(meaning));
}

function sift(options: Options, keep: (name: string, value: unknown) => boolean): Options {
  return Object.fromEntries(Object.entries(options).filter(([name, value]) => keep(name, value)));
}

export function identify(
  rules: SessionRules,
  { options, hostMatch, date }: Puzzle<AnyGame>,
): Identity {
  const { defaults = {}, editable, isSameSetup = isEqual } = rules;
  const isDefault = (name: string, value: unknown): boolean =>
    value === (defaults as Options)[name];
  const meant = { ...sift(options, (name, value) => !isDefault(name, value)), date };
  const fingerprint = hash(hostMatch ? (hostMatch.setup as object) : meant);
  let setup = hostMatch?.setup;

  function hasOurSetup({ save }: StoredGame): boolean {
    setup ??= rules.game.setup(options);
    return isSameSetup(rules.game.checkSetup((JSON.parse(save) as Options).setup), setup);
  }

  function owns(stored: StoredGame): boolean {
    if (stored.fingerprint === fingerprint) return true;
    // A newer solver settles the same puzzle with another par, and so another hash.
    if (hostMatch) return hasOurSetup(stored);
    if (!stored.isVersion1) return false;
    // A day's puzzle was once a match of the host's, or a seed of the host's.
    if (date) return hasOurSetup(stored);
    const withStoredDefaults = { ...sift(stored.options, isDefault), ...meant };
    return [options, withStoredDefaults].some((written) => hash(written) === stored.fingerprint);
  }

  const isEditable = !!editable && !hostMatch;
  const family = isEditable
    ? hash({ ...meant, [editable.option]: undefined } as Options)
    : undefined;
  return { fingerprint, family, owns };
}

function isEqual(first: unknown, second: unknown): boolean {
  return canonicalJson(first) === canonicalJson(second);
}
