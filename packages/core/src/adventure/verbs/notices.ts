/** Verbs with one answer, at any time. */
import { tell, type Reply } from './context.js';
import { type ReplyKey } from './replies.js';
import type { Verb } from './verb.js';

/** A verb with one answer, at any time. */
export const notice = (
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
const manners = (name: ReplyKey, ...lines: string[]): Verb => ({
  ...notice(name, name, lines),
  isPrelude: true,
});
const SOUND = '(music|sound|sounds|audio|volume|song|tune|noise)';
const TURN = '(turn|switch|put|shut|bring)';

export const noticeVerbs: readonly Verb[] = [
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
