/** The id of something that can be carried. */
// prettier-ignore
export type SnowQuestThing =
  | 'axe' | 'rope' | 'line' | 'tinderbox' | 'lantern' | 'shovel' | 'scarf' | 'letter'
  | 'biscuits' | 'cheese' | 'chocolate' | 'fish' | 'firewood'
  | 'coat' | 'sword' | 'shield' | 'bell' | 'whetstone';

/** The id of a character. */
export type SnowQuestPerson = 'trapper' | 'hermit' | 'tinker' | 'raven' | 'fox';

/** The id of a place. */
// prettier-ignore
export type SnowQuestPlace =
  | 'sledge' | 'lair' | 'cabin' | 'chapel' | 'igloo' | 'forge' | 'spring' | 'mine' | 'barrow'
  | 'lake' | 'tower' | 'falls' | 'glacier' | 'statue' | 'pines' | 'birches' | 'orchard' | 'oak'
  | 'stones' | 'bridge' | 'mill' | 'well' | 'ship' | 'scarecrow' | 'ridge';

/** The id of something that a character can tell. */
// prettier-ignore
export type SnowQuestClue =
  | 'coat' | 'line' | 'lake' | 'axe' | 'hermit' | 'sword' | 'tinderbox' | 'wood' | 'tinker'
  | 'monster' | 'tells' | 'letter' | 'whetstone' | 'raven' | 'shield' | 'lantern' | 'trapper'
  | 'riddle' | 'bell' | 'shovel' | 'fox' | 'rope' | 'scarf';

/** Something done that scores. */
// prettier-ignore
export type SnowQuestDeed =
  | 'fish' | 'coat' | 'sword' | 'shield' | 'bell' | 'edge' | 'letter' | 'fox' | 'tower'
  | 'explorer' | 'monster';

/** How a game ended. */
// prettier-ignore
export type SnowQuestEnding =
  'legend' | 'friends' | 'untouched' | 'narrow' | 'thaw' | 'frozen' | 'unarmed' | 'fallen';
