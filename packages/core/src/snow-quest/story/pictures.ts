import type { StoryPicture } from '../../adventure/story/types.js';
import type { SnowQuestPlace } from '../ids.js';

type PictureId = SnowQuestPlace | 'title' | 'dark' | 'monster' | 'victory' | 'defeat';

// Each drawing has a line break before and after it, so that it lines up here.
const drawings: Record<PictureId, readonly [description: string, art: string]> = {
  title: [
    'Three peaks under falling snow, above the title SnowQuest.',
    String.raw`
  *     .     /\      .     *
     /\   *  /  \   .   /\     .
 .  /  \    /\/\/\     /  \  *
   /\/\/\  /      \ * /\/\/\
  /      \/        \ /      \  .
_/    S N O W Q U E S T      \__
`,
  ],
  sledge: [
    'A post sledge upside down in a drift, with letters blowing away.',
    String.raw`
    *        .      [>]     *
  .     *       [>]      .    [>]
     ,___________________
    (___ ____ ____ ____ _)   .
 *    _||____||____||__      *
   __|   P O S T      |__
.-'  '~~~~~~~~~~~~~~~~'  '-.__.-
`,
  ],
  lair: [
    'A cave fringed with icicles, where something huge lies asleep.',
    String.raw`
      __.--'''''''''--.__
   .-' V V v V V v V V v '-.   Z
  /   V     /\___/\     V   \ z
 /      .--( -   - )---.     \
|      /    \ vVv /     \     |
|  o=o(__(,,)'---'(,,)___)    |
'~~~~~~~~~~~~~~~~~~~~~~~~~~~~~'
`,
  ],
  cabin: [
    'A log cabin with smoke curling from its chimney.',
    String.raw`
   *           ( )    .       *
        ________||____     .
  .    /~~~~~~~~~~~~~~\       /\
      /________________\  *  /  \
 *     |==[+]===.--.==|      /  \
       |========| .|==|     /____\
~~~~~~~~~~~~~~~~'  '~~~~~~~~~~||~~
`,
  ],
  chapel: [
    'A small wooden chapel with a steep roof and a cross.',
    String.raw`
    .      +       *        .
  *       /_\          .
         /(_)\____________     *
   .    /_____\~~~~~~~~~~~\
        | .-. |  A   A   A |  .
     +  | | | |  H   H   H |
~~~~~|~~'-' '-'~~~~~~~~~~~~'~~~~~
`,
  ],
  igloo: [
    'A dome of snow blocks with a low entrance.',
    String.raw`
  *      .       *        .
          _.--+--._     .      *
   .    .'_|__|__|_'.
       /_|__|__|__|__\___    .
 *    |__|__|__|__|_/ .-.\
      |_|__|__|__|__| | | |
~~~~~~~~~~~~~~~~~~~~~~' '~~~~~~~
`,
  ],
  forge: [
    'An anvil beside a glowing hearth, under hanging horseshoes.',
    String.raw`
 ________________________________
   |    |      U   U   U   U
  /      \
 /________\     .-----------.__
 | ( ) (  |     '--.     .--'
 |(_(_)_)_|         )   (
_|________|________/_____\_______
`,
  ],
  spring: [
    'Steam rising from a pool ringed with rocks.',
    String.raw`
        (      )      (
     *   )    (    )   )     .
        (      )  (   (
     _.-oO(_)oo(__)Oo(_)-._    *
   (_) ~   ~~    ~   ~~   (_)
 \|/ Oo._  ~  ~~   ~  _.oO  \|/
~~~~~~~~(__)oO(_)Oo(__)~~~~~~~~~
`,
  ],
  mine: [
    'A timbered tunnel with rails and an ore cart.',
    String.raw`
 ##.=======================.####
 ##||  *     .-----.     . ||###
 ##||     .  |#####|  *    ||###
 ##||  _ooOo_|#####|       ||###
 ##||  \____/ /-+-\     .  ||###
 ##||   o  o /--+--\       ||###
_##||_______/---+---\______||###
`,
  ],
  barrow: [
    'A stone chamber with a king lying on a slab, under carved spirals.',
    String.raw`
     _.--=============--._
   .'  (@)   (@)   (@)    '.
  /|                       |\
 | |  vVv                  | |
 | |  (_)=====x=======<|   | |
 | | [==================]  | |
_|_|___||____________||____|_|_
`,
  ],
  lake: [
    'A flat frozen lake with reeds, a stool and a fishing hole.',
    String.raw`
    /\    .    /\/\      *   /\
 __/  \_______/    \________/  \_
     --      __       ---
 ! !     ---      .--.      --
 |!|!   .----.    |/\|  __
 ||||   '----'  --        ---
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
`,
  ],
  tower: [
    'A lookout on tall legs, with the foot of its ladder missing.',
    String.raw`
   *        ____/\____      .
       .     |_|__|_|   *
            [========]         *
  .          |\ H  /|    .
       *     | \H / |
    /\       | /  \ |      /\
~~~/__\~~~~~/_/~~~~\_\~~~~/__\~~
`,
  ],
  falls: [
    'A waterfall frozen into columns between two cliffs.',
    String.raw`
______.-~~~~~~~~~~~~~-._________
__|__/|| | ||| | || |||\__|___|_
_|__| || | ||| | || | V |___|___
__|_| V| | |V| | || |   |_|___|_
_|__|  | V | | V |V |   |___|___
__|_|  V   | |   |  V   |_|___|_
~~~~~~(__(___)_(___)__)~~~~~~~~~
`,
  ],
  glacier: [
    'A wall of jagged ice split by a crevasse.',
    String.raw`
   .     /|   *    /\      .
    /\  / |  /\   /  |  /\     *
 /\/  \/  |_/  \ |   |_/  \/\
|  /  :    /   / \  :   \    |
| /   :   /    \  \ :    \ : |
|/  .    /   : /  /   .   \  |
~~~oO~~~~~~~~~~\ /~~~~~~Oo~~~~~~
`,
  ],
  statue: [
    'A statue of a woman with one arm raised, on a plinth.',
    String.raw`
    *        _   _      .
        .   (_) //           *
           /| |//    *
  .       (_| |          .
      *    /___\
   _____ _[_____]_ _____      .
~~~|~~~|[_________]|~~~|~~~~~~~~
`,
  ],
  pines: [
    'A stand of tall, snow-laden pines.',
    String.raw`
   *    /\     .      /\     *
  /\   /~~\    /\    /~~\   .
 /~~\  /  \   /~~\   /  \   /\
 /  \ /~~~~\  /  \  /~~~~\ /~~\
/~~~~\/    \ /~~~~\ /    \ /  \
/____/______\/____\/______/____\
~~||~~~~||~~~~~||~~~~~||~~~~||~~
`,
  ],
  birches: [
    'Slender birch trunks with dark marks, and tracks between them.',
    String.raw`
 \| |/  \|/ * \| |/   \|/  \| |
  |-|    |     | |/  . |    |-|/
  | | . \|     |-|     |/   | |
 \|-|    |/   \| |     |  * |-|
  | |    |  *  |-|    \|    | |
  |-|    |     | |     |    |-|
~~' '~~~~'~ : ~' '~ : ~'~ : ' '~
`,
  ],
  orchard: [
    'Three fruit trees in icy blossom behind a low wall.',
    String.raw`
   .*.*.      .*.*.      .*.*.
  *\*|*/*    *\*|*/*    *\*|*/*
  '*\|/*'    '*\|/*'    '*\|/*'
     |     _    |          |
     |    (=)   |          |
 ____|____(_)___|__________|____
(__)(___)(__)(____)(__)(___)(__)
`,
  ],
  oak: [
    'A great bare oak, split down the middle, with a swing.',
    String.raw`
   \_\ \/ /   *   \ \/ /_/
 -._ \_\ /    .    \ /_/ _.-
    '-._\ \_     _/ /_.-'___
  *      \  \/\ /  /    |  |
          \  / \  /  .  |  |
     .    |  \ /  |     |__|
~~~~~~~~_/    V    \_~~~~~~~~~~~
`,
  ],
  stones: [
    'A ring of standing stones under the moon.',
    String.raw`
   .     *        .     (   .
         ___________         *
   __   [___________]   __
  |  |   |  |   |  |   /  |   _
  |  | _ |  | _ |  | _ |  |  | |
  |  || ||  || ||  || ||  |  | |
~~'~~'~~~'~~'~~~'~~'~~~'~~'~~'~'~
`,
  ],
  bridge: [
    'A humpbacked stone bridge over a frozen river.',
    String.raw`
   *       .        *      .
        __.--+--+--+--.__     *
  __.-+'__|___|___|___|__'+-.__
 |__|___|_.-'VvV'V'-._|___|___|
 |___|__|/           \|__|___||
 |_|___||  --   __    ||___|__|
~~~~~~~~' __  --   -- '~~~~~~~~~
`,
  ],
  mill: [
    'A windmill with four still sails.',
    String.raw`
   *     \##\    /##/     .
          \##\  /##/          *
     .       >()<      *
          /##/||\##\
  *      /##/ [] \##\      .
           /  __  \    __
~~~~~~~~~~/__|  |__\~~(__)~~~~~~
`,
  ],
  well: [
    'A round well with a little roof and a bucket.',
    String.raw`
    .      ___________     *
  *       /~~~~~~~~~~~\        .
         /_____________\
     .     |====+====|-,   *
           |   \_/   |
  *       [_|__|__|__|]      .
~~~~~~~~~~[__|__|__|__]~~~~~~~~~
`,
  ],
  ship: [
    'A sailing ship stranded in the snow.',
    String.raw`
    *        |>       |>    .
        .  --+--    --+--
   .        /|\      /|\       *
  ___      / | \    / | \
  \  '----'--+--'--'--+--'--.--o
 * \   o    o    o    o    /
~~~~\~~~..~~~~~~~..~~~~~~~/~~~~~
`,
  ],
  scarecrow: [
    'A scarecrow in a top hat, in a field of stubble.',
    String.raw`
   *         _|=|_      .
        .    (o o)           *
        >-----)^(-----<
  .          |: :|      *
      *      /_ _\           .
 |-|-|-        |         -|-|-|
~~'~~~'~~'~~~'~|~~'~~'~~~'~~~'~~
`,
  ],
  ridge: [
    'A cairn on a high ridge, beneath the northern lights.',
    String.raw`
 .:|!:.   *  .:!|:.     .:|!:.
:|!|!|!:...:|!|!|!|:..:!|!|!|:
 '     ':|!:'  o   ':|:'    *
   *          (_)        .
        ___.-(___)--.__
  __.--'   /    \      '--.__
-'    /   /      \    \      '-
`,
  ],
  dark: [
    'Darkness, with a faint doorway.',
    String.raw`
################################
################################
############.------.############
############|  . * |############
############| *  . |############
############|______|############
################################
`,
  ],
  monster: [
    'The Rimefang: a huge horned beast with fangs like icicles.',
    String.raw`
    ((    /\^/\^/\^/\    ))
     \\_.'           '._//
      '/   \_     _/   \'
     <    (_o)   (o_)    >
    <         \_/         >
  /\/\  \VvVvVvVvVvVvV/  /\/\
 (vvvv)  \_^_^_^_^_^_/  (vvvv)
`,
  ],
  victory: [
    'The sun rises between the peaks, and flowers open.',
    String.raw`
          \    |    /      v
    /\  -.  .-----.  .-  /\   v
   /  \    /       \    /  \
  /    \--|         |--/    \
_/______\_|_________|_/______\__
   @      ,    @     ,     @
 ,\|/,,,,\|/,,\|/,,,\|/,,,\|/,,
`,
  ],
  defeat: [
    'A postal cap lies on a drift, as the snow falls.',
    String.raw`
  *    .     *      .     *
     *    .      *     .      *
  .     *    ____    *     .
     .      /_[>]\__     *
  *     _.--''''''''--._      .
  __.--'                '--.__
-'                            '-
`,
  ],
};

export function picture(id: PictureId): StoryPicture {
  const [description, art] = drawings[id];
  return { rows: art.slice(1, -1).split('\n'), description };
}
