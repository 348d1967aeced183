import type { SnowQuestDeed, SnowQuestPerson, SnowQuestThing } from '../ids.js';

/** What a character wants, and what comes of giving it. Each trade is made once. */
export interface Trade {
  readonly price: SnowQuestThing | 'food';
  readonly reward?: SnowQuestThing;
  readonly deed?: SnowQuestDeed;
  readonly thanks: string;
  /** Who they are to a player who carries the price, and has yet to meet them. */
  readonly known?: string;
  /** From then on they follow the player, and turn one blow in a fight. */
  readonly companion?: {
    readonly atHeel: string;
    /** When offered the price again. */
    readonly sated: string;
    readonly rescue: string;
  };
}

export const trades: Readonly<Partial<Record<SnowQuestPerson, Trade>>> = {
  trapper: {
    price: 'fish',
    reward: 'coat',
    deed: 'coat',
    thanks:
      'Brenna holds the fish in both hands. "Eight months of squirrel," she says, and has to look away. She drops her outer fur coat on your shoulders. It is like being forgiven.',
  },
  hermit: {
    price: 'letter',
    deed: 'letter',
    known: 'A hermit, and the last name on your round',
    thanks:
      'Osk reads the letter twice, and for once says nothing. "Marit," he manages. "She says that forty years is long enough to sulk, and there is soup." He blows his nose. "End this winter, would you? I find that I have somewhere to be."',
  },
  tinker: {
    price: 'bell',
    reward: 'whetstone',
    thanks:
      '"My BELL!" Pim hooks it to her hat, shakes her head to hear it, and is quiet for nearly a second. "It was Mum\'s. Here, the whetstone, take it, long strokes, away from you!"',
  },
  fox: {
    price: 'food',
    deed: 'fox',
    thanks:
      'It is gone in two bites. The fox thinks it over, then comes and sits on your foot. It seems that you have a fox.',
    companion: {
      atHeel: 'The fox trots at your heel.',
      sated: 'The fox pushes it back with her nose. You need it more.',
      rescue:
        'It comes at you, but a streak of white is quicker. The fox sinks her teeth into its heel, and the blow goes wide. She will not manage that twice.',
    },
  },
};
