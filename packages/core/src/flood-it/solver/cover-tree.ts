import {
  ALL,
  at,
  countLanes,
  firstLane,
  include,
  LANES,
  type Lanes,
  type LaneTable,
} from './lanes.js';

/** A set of small numbers: the first `size` entries of `list`, which may repeat. */
interface EntrySet {
  readonly list: Int32Array;
  readonly size: number;
}

/** Sets, arranged so that one which covers another is found after looking at few of them. */
interface CoverTree {
  /** Adds a set, unless one that is there has all its entries. Says whether it did. */
  addUncovered(set: EntrySet): boolean;
  /** The leaves that the last call looked at. */
  visited: number;
}

/** A leaf has up to 32 sets, one in each lane. A full one forks, by whether they have one entry. */
interface Node {
  lanes: Lanes;
  readonly table: LaneTable;
  fork: { readonly entry: number; readonly having: Node; readonly lacking: Node } | undefined;
}

/** The entry that is nearest to being in half of a full leaf's sets. */
function evenestEntry(table: LaneTable): number {
  let best = 0;
  let bestGap = LANES;
  for (let entry = table.length - 1; entry >= 0; entry--) {
    const gap = Math.abs(countLanes(at(table, entry)) - LANES / 2);
    if (gap >= bestGap) continue;
    best = entry;
    bestGap = gap;
  }
  return best;
}

function keepLanes(table: LaneTable, lanes: Lanes): Node {
  for (let entry = 0; entry < table.length; entry++) table[entry] = at(table, entry) & lanes;
  return { lanes, table, fork: undefined };
}

function split(leaf: Node): void {
  const entry = evenestEntry(leaf.table);
  const lanes = at(leaf.table, entry);
  const having = keepLanes(leaf.table.slice(), lanes);
  leaf.fork = { entry, having, lacking: keepLanes(leaf.table, ~lanes) };
}

/** Makes an empty tree for sets of the numbers below `entryCount`. */
export function createCoverTree(entryCount: number): CoverTree {
  const root: Node = { lanes: 0, table: new Int32Array(entryCount), fork: undefined };
  // An entry is in the set at hand when it has that set's stamp, so nothing needs clearing.
  const stamps = new Int32Array(entryCount);
  let stamp = 0;
  const isInSet = (entry: number): boolean => stamps[entry] === stamp;

  function covers(node: Node, set: EntrySet): boolean {
    while (node.fork) {
      const { entry, having, lacking } = node.fork;
      // Only a set that lacks the entry can be covered from either side. Its own side is the likelier.
      if (!isInSet(entry) && covers(lacking, set)) return true;
      node = having;
    }
    tree.visited++;
    const { list, size } = set;
    const { table } = node;
    let covering = node.lanes;
    for (let i = 0; covering && i < size; i++) covering &= at(table, at(list, i));
    return covering !== 0;
  }

  function add({ list, size }: EntrySet): void {
    let leaf = root;
    while (leaf.fork) {
      const { entry, having, lacking } = leaf.fork;
      leaf = isInSet(entry) ? having : lacking;
    }
    const freeLane = 1 << firstLane(~leaf.lanes);
    leaf.lanes |= freeLane;
    for (let i = 0; i < size; i++) include(leaf.table, at(list, i), freeLane);
    if (leaf.lanes === ALL) split(leaf);
  }

  const tree: CoverTree = {
    visited: 0,
    addUncovered(set) {
      stamp++;
      for (let i = 0; i < set.size; i++) stamps[at(set.list, i)] = stamp;
      tree.visited = 0;
      if (covers(root, set)) return false;
      add(set);
      return true;
    },
  };
  return tree;
}
