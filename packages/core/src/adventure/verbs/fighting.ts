import { carried, isAtLair } from '../rules/state.js';
import { act, demur, offering, refuse, say, tell } from './context.js';
import { nounsHere } from './scope.js';
import type { Handler, NounHandler, Verb } from './verb.js';
import { heldBy, tasksOn } from './working.js';

const plainly =
  (verb: 'attack' | 'block' | 'dodge' | 'flee'): Handler =>
  (context) =>
    act(context, { verb });

/** Violence against anything: what it does depends on what is hit, not on the verb. */
const hit: NounHandler = (context, noun, { said, phrases }) => {
  const { state } = context;
  const { thing, person, isMonster, name: it, words } = noun;
  if (person) return refuse(person.affronted ?? say(context, 'wouldNotThank', { it }));
  if (isMonster ?? (thing?.wielded === 'attack' && isAtLair(state)))
    return act(context, { verb: 'attack' });
  if (words.has('me')) return refuse(say(context, 'hitSelf'));
  const held = heldBy(state, noun);
  if (held?.stuck) return refuse(held.stuck.refusal);
  const tasks = thing ? [] : tasksOn(state, noun);
  const tools = phrases.flatMap(({ role, nouns }) => (role === 'with' ? nouns : []));
  const task = tasks.find(({ needs }) =>
    tools.some((tool) => needs?.includes(tool.thing?.id ?? '')),
  );
  if (task) return act(context, task.move);
  return offering(
    demur(say(context, 'hitScenery', { verb: said, it })),
    tasks.map(({ command }) => command),
  );
};

const theMonster: Verb['suited'] = (state) =>
  nounsHere(state).flatMap(({ key, isMonster }) => (isMonster ? { id: key } : []));

const STRIKE =
  '(attack|kill|fight|hit|strike|slay|stab|slash|swing|punch|kick|lunge|thrust|smite|slice|whack|bash|counterattack|retaliate)';
const HARM =
  '(murder|beat|slap|defeat|bonk|thump|smack|jab|pierce|impale|skewer|behead|wallop|clobber|assail|assault|battle|engage|charge|finish|hurt|wound|take on|swipe at|break|smash|crack|destroy|shatter|chip|crush|pry|prise|hack|cut|chop)';
const FOE = '[at:monster]';
const AT_FOE = `((at|in|on|into|through|across|between|under|for|against|to) ${FOE})*`;
const ASIDE =
  '(aside|sideways|clear|left|right|(to|on)? (side|left|right)|out (of|from)? (way|path)|for cover)';
const SHIELD = '[with:=shield]';

const fighting = { acts: true, takesAdjuncts: true } as const;
const attacking = {
  ...fighting,
  name: 'attack',
  family: 'attack',
  isRisky: true,
  tools: (state) => carried(state).flatMap(({ id, wielded }) => (wielded === 'attack' ? id : [])),
  alone: plainly('attack'),
} satisfies Partial<Verb>;
const blocking = {
  ...fighting,
  name: 'block',
  family: 'block',
  tools: (state) => carried(state).flatMap(({ id, wielded }) => (wielded ? id : [])),
  alone: plainly('block'),
} satisfies Partial<Verb>;
const dodging = { ...fighting, name: 'dodge', family: 'dodge', alone: plainly('dodge') } as const;
const fleeing = {
  acts: true,
  name: 'flee',
  family: 'flee',
  accepts: ({ nouns }) => nouns.length > 0,
  alone: plainly('flee'),
} satisfies Partial<Verb>;

export const fightingVerbs: readonly Verb[] = [
  {
    ...blocking,
    mode: 'fight',
    lines: [
      `(raise|lift|hold|put|bring|use|ready|get|take|grab|throw|hoist) (up|out)? ${SHIELD} (up|out|high)? (against ${FOE})?`,
      `${SHIELD} (up|block|time)?`,
      `up (go|with) ${SHIELD}`,
      `(hide|get|crouch|duck|stand|stay|shelter|cower|hunker|brace|go) (down|myself)? (behind|under) ${SHIELD}`,
      `(stop|catch|take|meet|absorb|turn) ${FOE} (with|on) ${SHIELD}`,
      `save (me|myself) with ${SHIELD}`,
      `(fend|ward) ${FOE} off`,
      `(cover|shield) (me|myself) (from ${FOE})?`,
    ],
  },
  {
    ...blocking,
    lines: [
      `(block|parry|defend|guard|brace|deflect|protect|fend off|ward off) (me|myself|up)? ((against|from|for)? ${FOE})?`,
    ],
  },
  {
    ...dodging,
    mode: 'fight',
    lines: [
      `(jump|leap|step|move|get|go|hop|run|spin|slide|skip|dart|spring|stay|(throw|fling|hurl|move) (me|myself)) ${ASIDE} ${ASIDE}? ((of|from) (${FOE}|way|path))?`,
      `(jump|leap|step|hop|move) (back|backward|away) (from ${FOE})?`,
      `(jump|leap|move|crouch|hide|left|right|down|(get|lie|drop) (down|flat)|throw myself flat|hit (deck|ground|floor)|out of way)`,
      `(avoid|jump over|leap over|stay away from) ${FOE}? ${ASIDE}?`,
      'escape from? [at:=part]',
    ],
  },
  {
    ...dodging,
    lines: [
      `(dodge|duck|evade|sidestep|side step|roll|dive|swerve|step aside|jump aside) (${ASIDE}|away|down|back)* ((of|from|under|past)? ${FOE})? ${ASIDE}?`,
    ],
  },
  {
    ...attacking,
    mode: 'fight',
    lines: [
      `${STRIKE} (back|out|forward|down)? (${FOE}|[with:=weapon])? (back|off|down|dead|up)? ${AT_FOE}`,
      `(${HARM}|poke|stick|end) (at|into|through|off|down)? ${FOE} (back|off|down|up|open)? ${AT_FOE}`,
      `(go|aim) (in|straight)? (for|at) (${FOE}|kill)`,
      `(run|leap|jump|rush|charge) (at ${FOE}|to [at:=part])`,
      `let ${FOE} have it ${AT_FOE}`,
      '(take (that|this)|have at (you|it|thee)|get him|die|counter|[with:=weapon] (attack|time)?)',
    ],
  },
  {
    ...attacking,
    mode: 'lair',
    lines: [
      `(drive|plunge|put|stick|ram|sink|bury|run|shove|bring|jam|jab) [with:=weapon] (down|deep)? (in|into|through|on|between|at|across) ${FOE} ${AT_FOE}`,
      `run ${FOE} through`,
      `(give|deal|land|deliver|strike) ${FOE}? (hit|blow|stab|strike|attack|slash|whack|punch|kick|poke|thrust|jab) ${AT_FOE}`,
      `(take|have) (swing|stab|swipe|slash) ${AT_FOE}`,
    ],
  },
  {
    ...fleeing,
    mode: 'fight',
    lines: [
      '(run|leave|exit|bolt|scram|bail|out|back|leg it|(go|fall|turn|pull|head) back|back (off|away|out)|(get|go|walk) (out|away)|get me out|(run|make run|make break) for it|(run|bolt) for (life|lives|safety|exit|hills)) (away|off|out|back|outside)* ((from|of) ([from:noun]|here))? (to safety)?',
      'leave ([from:=place]|fight|battle)',
      'i am (out|off) (of here)?',
    ],
  },
  {
    ...fleeing,
    lines: [
      '(flee|escape|retreat|withdraw|run away|get away) (back|away)? ((from|out of)? ([from:noun]|fight|battle))? (to safety)?',
    ],
  },
  {
    ...attacking,
    lines: [
      `(${STRIKE}|${HARM}) (with [with:=weapon])? (at|on|with|to|against|into|down|up|off|open)? [noun] (off|up|down|dead|open)?`,
      STRIKE,
      '(start|begin) (fight|battle)',
    ],
    suited: theMonster,
    on: hit,
  },
  {
    ...fighting,
    name: 'wake',
    family: 'attack',
    isRisky: true,
    suited: theMonster,
    lines: ['(wake|awaken|waken|rouse|poke|prod) up? [noun]? up?'],
    alone(context, { mentions }) {
      const { state } = context;
      const isAsleep = isAtLair(state) && !state.fight;
      if (isAsleep && mentions.some(({ isMonster }) => isMonster))
        return act(context, { verb: 'attack' });
      return offering(tell(context, 'awakeAlready'), isAsleep ? ['wake it'] : []);
    },
    on(context, { isMonster, name: it }) {
      if (!isMonster) return tell(context, 'prod', { it });
      return context.state.fight
        ? refuse(say(context, 'monsterAwake'))
        : act(context, { verb: 'attack' });
    },
  },
];
