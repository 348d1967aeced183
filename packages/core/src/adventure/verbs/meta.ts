import { describePlace, scenePicture, titlePicture } from '../prose/scene.js';
import { condition, epilogue, tally } from '../prose/standing.js';
import { list, paragraphs, sentences } from '../prose/words.js';
import { hasWon } from '../rules/state.js';
import {
  forget,
  illustrated,
  offering,
  refuse,
  say,
  tell,
  type Context,
  type Reply,
} from './context.js';
import { surroundings } from './looking.js';
import { sayIn, type ReplyKey } from './replies.js';
import type { Handler, Verb } from './verb.js';

const lastWords = {
  undo: 'canUndo',
  restore: 'canRestore',
  score: 'canScore',
  restart: 'canRestart',
} as const;

/** The commands that are worth offering once the story is over. */
export function endChoices({ state, aids, match }: Context): (keyof typeof lastWords)[] {
  const lost = !hasWon(state);
  return (
    [
      lost && aids.undo !== false && match.canUndo && 'undo',
      lost && aids.restore === true && 'restore',
      'score',
      aids.restart !== false && 'restart',
    ] as const
  ).filter((choice) => choice !== false);
}

export function lastChoices(context: Context): string {
  const choices = endChoices(context).map((choice) =>
    sayIn(context.state.world, lastWords[choice]),
  );
  return say(context, 'lastChoices', { choices: list(choices, 'or') });
}

export function intro(context: Context): Reply {
  const { state } = context;
  if (state.ending)
    return illustrated(paragraphs(epilogue(state), lastChoices(context)), scenePicture(state));
  if (state.turns) {
    const here = surroundings(state);
    return {
      ...here,
      text: paragraphs(
        sentences(say(context, 'resumed', { tally: tally(state) }), condition(state)),
        here.text,
      ),
    };
  }
  return illustrated(
    paragraphs(state.world.story.opening, describePlace(state, true), say(context, 'firstAdvice')),
    titlePicture(state),
  );
}

/** The one offer that is asked as a plain "yes or no". */
export const RESTART = 'restart';

const restart: Handler = (context) => {
  if (context.aids.restart === false) return refuse(say(context, 'restartOff'));
  if (context.state.turns && context.memory.confirm !== RESTART)
    return offering(tell(context, 'askRestart'), [RESTART]);
  context.match.restart();
  context.memory = {};
  return intro(context);
};

const rewind =
  (way: 'undo' | 'redo', news: ReplyKey): Handler =>
  (context) => {
    if (context.aids.undo === false) return refuse(say(context, 'undoOff'));
    if (!context.match[way]()) return refuse(say(context, 'nothingTo', { verb: way }));
    forget(context);
    const { state } = context;
    const where = epilogue(state) || describePlace(state, false);
    return illustrated(
      paragraphs(sentences(say(context, news), condition(state)), where),
      scenePicture(state),
    );
  };

/** A verb with one answer, at any time. */
const notice = (
  name: string,
  key: ReplyKey,
  lines: readonly string[],
  more?: Omit<Reply, 'text'>,
): Verb => ({
  name,
  lines,
  isMeta: true,
  alone: (context) => ({
    ...tell(context, key, { title: context.state.world.story.title }),
    ...more,
  }),
});

const weighty = { acts: true, isRisky: true, isMeta: true } as const;
const manners = (name: ReplyKey, ...lines: string[]): Verb => ({
  ...notice(name, name, lines),
  isPrelude: true,
});

const GAME = '(game|progress|position|place)';
const SOUND = '(music|sound|sounds|audio|volume|song|tune|noise)';
const TURN = '(turn|switch|put|shut|bring)';

export const metaVerbs: readonly Verb[] = [
  {
    ...weighty,
    name: 'undo',
    lines: ['(undo|rewind) (it|that|move|turn)?', 'take (that back|back (that|move)|move back)'],
    alone: rewind('undo', 'undone'),
  },
  { ...weighty, name: 'redo', lines: ['redo (it|that|move)?'], alone: rewind('redo', 'redone') },
  { ...notice('save', 'saving', [`save ${GAME}?`], { request: 'save', story: '' }), ...weighty },
  {
    ...notice(
      'restore',
      'restoring',
      [`(restore|load|reload) from? (saved? ${GAME}|save)?`, 'go back to (save|saved game)'],
      { request: 'restore', story: '' },
    ),
    ...weighty,
  },
  {
    name: RESTART,
    lines: [
      '(restart|reset) game?',
      '(start|begin|play) game? (over|again|afresh|from (beginning|start|scratch))',
      '(start|begin|play)? (new|another|fresh) (game|adventure)',
    ],
    isMeta: true,
    alone: restart,
  },
  notice(
    'music off',
    'musicOff',
    [
      `${TURN} (off ${SOUND}|${SOUND} off)`,
      `(stop|mute|kill|silence|disable|pause|cut|no) ${SOUND}`,
      `(mute|${SOUND} off)`,
    ],
    { music: 'off' },
  ),
  notice(
    'music on',
    'musicOn',
    [
      `${TURN} (on ${SOUND}|${SOUND} back? on)`,
      `(play|start|unmute|enable) ${SOUND}`,
      `(unmute|${SOUND} on)`,
    ],
    { music: 'on' },
  ),
  notice(
    'volume up',
    'volumeUp',
    [
      `${TURN} (up ${SOUND}|${SOUND} up)`,
      `(raise|increase) ${SOUND}`,
      `(louder|make? ${SOUND} (up|louder))`,
    ],
    { volume: 'up' },
  ),
  notice(
    'volume down',
    'volumeDown',
    [
      `${TURN} (down ${SOUND}|${SOUND} down)`,
      `(lower|reduce|decrease) ${SOUND}`,
      `(quieter|softer|make? ${SOUND} (down|quieter|softer|lower))`,
    ],
    { volume: 'down' },
  ),
  notice('music', 'music', ['(music|sound|audio|volume)', `(set|change|adjust) ${SOUND} [text]?`]),
  notice('quit', 'quit', ['(quit|q|end|exit game|stop playing) (game|playing)?']),
  notice('about', 'about', ['(about|credits|info|version|author|amusing)']),
  notice('verbose', 'verbose', ['(verbose|brief|superbrief|normal|long|short)']),
  notice('transcript', 'transcript', [
    '(save|show)? (script|transcript|unscript|record) (on|off)?',
  ]),
  manners(
    'yes',
    '(yes|y|ya|ye|yea|yah|yeah|yep|yup|aye|sure|ok|alright|confirm|correct|exactly|go ahead|go on then|do (it|that)|please do|that one|that is right) (i do|i did|do (it|that))?',
  ),
  manners('no', '(no|nope|nah|cancel|never mind|nothing|neither|no thanks)'),
  manners('thanks', '(thank|thanks|cheers) you? (lot|much|so much)? [to:=person]?'),
  manners('sorry', '(sorry|apologize|apologise)'),
  manners('oops', '(oops|o)'),
  manners(
    'bye',
    '(bye|goodbye|cya|see you|farewell|take care|say (bye|goodbye)) to? [to:=person]?',
  ),
  {
    ...notice('dont', 'denied', [
      '(take|drop|do|give|eat|touch|say) nothing',
      '(leave|let) [noun...] (alone|be)',
    ]),
    isPrelude: true,
    spares: true,
  },
];
