import { typed } from '../prose/words.js';
import { peopleHere } from '../rules/state.js';
import { askBack, offering, say, tell } from './context.js';
import { answer, askAbout, chat, listenersOf, withListener } from './listeners.js';
import { nounFor } from './nouns.js';
import { judge, openRiddle } from './riddles.js';
import type { Handler, Verb } from './verb.js';

const talk: Handler = (context, { target, text, heard }) =>
  withListener(context, target, (person) => {
    if (text.length) {
      const told = askAbout(context, person, text);
      const isStranger = !context.state.met.includes(person.id) && !told.offers;
      return isStranger ? offering(told, [`talk to ${typed(person.id)}`]) : told;
    }
    return heard.includes('about')
      ? askBack(say(context, 'aboutWhat'), `ask ${typed(person.id)} about _`)
      : chat(context, person);
  });

const speak: Handler = (context, { target, text, said }) => {
  if (!peopleHere(context.state).length) return tell(context, 'nobodyHears');
  return withListener(context, target, (person) => {
    const words = text.filter((word) => !nounFor(context.state.world, person).words.has(word));
    return (
      judge(context, words) ??
      answer(context, person, words) ??
      judge(context, words, words.length > 0) ??
      (words.length && said === 'say' ? askAbout(context, person, words) : chat(context, person))
    );
  });
};

const HELLO =
  '(hello|hi|hey|hiya|howdy|oi|yo|hullo|greetings|good (day|morning|afternoon|evening) (to you)?|(nice|pleased|glad|good) to (meet|see) you)';
const ABOUT = '(about|regarding|on|for)';

const talking = { name: 'talk', acts: true, family: 'talk', alone: talk } as const;

export const talkingVerbs: readonly Verb[] = [
  {
    ...talking,
    lines: [
      `(talk|speak|chat|converse|discuss with|(have|make|start|strike up|want|would like|stop for) (word|chat|talk|conversation|small talk)) ((to|with|at)? ([to:person]|[to:noun]))? (${ABOUT} [text]?)?`,
      '(greet|address|hail|meet|interview|question|ask|salute|wave) (to|at)? [to:person]',
      `((say|tell) ${HELLO}|say something|introduce myself|greet|topics|ask) (to [to:noun])?`,
      '(listen to|hear) [to:=person] out?',
      '(see|hear|find out|learn|ask) what [to:person] (has to say|has got to say|knows|wants|says)',
      `${HELLO} [to:=person]`,
      'ask to? [to:person] ((what|who|how) (he|she|it) (has to say|knows|is|wants) (doing|getting on)?|for? (name|advice|help|news|information|question|something))',
      `(wish|bid) [to:person] ${HELLO}`,
      '(get|make) [to:=person] (attention|acquaintance)',
      '(keep|go on|carry on) talking',
    ],
  },
  {
    ...talking,
    name: 'ask',
    lines: [
      `(ask|question|quiz|inquire|enquire|query|request|beg|discuss|mention|consult) (to? [to:person])? ${ABOUT} [text]?`,
      '(ask|discuss|mention|request) [to:person]? [text]',
    ],
  },
  {
    name: 'hello',
    lines: [
      `${HELLO} [to:noun]?`,
      '(is|are)? there? (anyone|anybody|someone|somebody) (here|there|home|around)?',
      'there is (anyone|anybody|someone|somebody)',
    ],
    isPrelude: true,
    alone: talk,
  },
  {
    name: 'talk',
    lines: [
      '(who are you|how are you|how do you do|what is your name|what are you doing|are you [to:=person])',
      '((tell|teach|explain) me)? (more|the rest)',
      '(what|(is there)? (anything|something)) (else|more) (can you tell me|do you know|i should know|to say)?',
      '(can|could|will) you help me?',
    ],
    family: 'talk',
    fits: ({ state }) => peopleHere(state).length > 0,
    alone: talk,
  },
  {
    name: 'ask',
    lines: ['what (do you|does [to:person]) (want|need|sell|have) [text]?'],
    alone: (context, { target }) =>
      withListener(context, target, (person) => askAbout(context, person, ['trade'])),
  },
  // Whoever gives up on a riddle is told the answer.
  { ...talking, mode: 'riddle', lines: ['give up'], fits: ({ state }) => openRiddle(state) },
  {
    name: 'say',
    lines: [
      'tell',
      '(say|reply|respond|whisper|utter|report) (to [to:person])? [text]?',
      '(tell|answer) [to:person] [text]?',
    ],
    alone: speak,
  },
  {
    name: 'hug',
    lines: [
      '(hug|kiss|embrace|pet|pat|stroke|cuddle|comfort|tickle|caress) [noun]?',
      'give [noun] (hug|kiss|pat|cuddle)',
      'who is good (boy|girl)',
    ],
    takesAdjuncts: true,
    suited: (state) => listenersOf(state).slice(-1),
    on: (context, { person, isMonster, name: it }) => ({
      text: person?.embraced ?? say(context, isMonster ? 'monsterEmbraced' : 'embrace', { it }),
    }),
  },
];
