import { condition } from '../prose/standing.js';
import { sentences, typed } from '../prose/words.js';
import {
  carried,
  has,
  isFood,
  isStuck,
  MAX_HEALTH,
  thingsInSight,
  type State,
} from '../rules/state.js';
import type { Thing } from '../story/world.js';
import { act, askBack, demur, offering, refuse, say, tell } from './context.js';
import { isSelf } from './nouns.js';
import { drop, eat, take, wear } from './things.js';
import type { Verb } from './verb.js';

function takeable(state: State): Thing[] {
  const loose = thingsInSight(state).filter((thing) => !isStuck(state, thing));
  return loose.length ? loose : thingsInSight(state);
}

const food = (state: State): Thing[] => carried(state).filter(isFood);
const keysOf = (things: readonly Thing[]): string[] => things.map(({ id }) => typed(id));

const TAKE =
  '(take|get|grab|pick|pickup|collect|gather|carry|hold|snatch|steal|acquire|obtain|retrieve|seize|pocket|lift|loot|pluck|bring|scoop|stock up on|t)';
const TAKE_THING =
  '(nab|catch|coil up|heft|shoulder|snag|yoink|swipe|borrow|claim|pack|stow|stash|bag|salvage|rescue|recover|nick|pinch|help myself to|(take|get|grab) hold of|reach for|(pull|yank|fish|snap|break) (out|up|off))';
const PUT = '(put|add|pop|stick|stuff|shove|slip|toss|throw|place|pack|tuck|drop|store|stow|keep)';
const BACKPACK =
  '(backpack|pack|bag|satchel|jacket|coat|rucksack|pocket|pockets|inventory|collection|kit|supplies)';
const DROP =
  '(drop|discard|dump|ditch|release|abandon|lose|unload|shed|jettison|get rid of|dispose of|let go of|do away with)';
const EAT =
  '(eat|consume|devour|swallow|bite|chew|nibble|munch|gobble|snack|scoff|wolf|tuck|feast)';
const GROUND = '(on|onto|to|in|into) (ground|floor|snow)';

const taking = {
  name: 'take',
  acts: true,
  takesAdjuncts: true,
  suited: takeable,
  on: take,
  fits: (_, { nouns }) => !nouns.some(isSelf),
} satisfies Partial<Verb>;

const eating = { name: 'eat', acts: true, takesAdjuncts: true, suited: food, on: eat } as const;

export const handlingVerbs: readonly Verb[] = [
  { ...eating, lines: ['(take|have) (bite|nibble|mouthful) (of|from|out of) [noun...]'] },
  {
    ...taking,
    lines: [
      `${TAKE} me? (up|out|back)? [noun...] (up|out|back|free)?`,
      `${TAKE_THING} up? [thing...] (up|away)?`,
      `(pull|yank|tug|draw|pry) [thing] (out|free|loose)`,
      `${PUT} [thing...] (in|into|to|inside) ${BACKPACK}`,
      `[=thing...] ((is|are) (mine|coming with me)|can? go (in|into) ${BACKPACK})`,
      `(${TAKE} something?|pick up|help myself)`,
    ],
  },
  { ...taking, lines: ['fetch me? [noun...]?'], isErrand: true },
  {
    ...taking,
    name: 'wear',
    lines: [
      '(wear|don|equip|wield|draw|unsheathe|brandish|ready|dress in|(put|try|strap|pull|slip|throw) on|(wrap|bundle) up (in|with)) [noun...]?',
      '(put|try|strap|pull|slip) [thing...] (on|(on|onto|to) (me|myself|neck|arm|back|shoulders))',
      '(wrap|put|tie|wind|sling|throw) [thing] (around|round|over) (me|myself|neck|shoulder|shoulders)',
    ],
    on: wear,
  },
  {
    name: 'drop',
    lines: [
      `${DROP} (off|down)? [noun...] (off|down)? (${GROUND})?`,
      `(put|set|lay|place|throw|toss) (down|aside|away) (${GROUND})? [thing...] (${GROUND})?`,
      `(put|leave|drop) ${GROUND} [thing...]`,
      `(put|set|lay|place|throw|toss|chuck) [thing...] (down|aside|down? ${GROUND})`,
      '(throw|toss|chuck) [thing...] (away|out)',
      `let [thing...] (go|fall|drop|here|${GROUND})`,
      '[=thing...] can stay',
      '(drop|discard|put down)',
    ],
    acts: true,
    isRisky: true,
    takesAdjuncts: true,
    suited: carried,
    on: drop,
  },
  {
    name: 'leave',
    lines: [`leave behind? [thing...] (behind|lying|where it is|${GROUND})?`],
    acts: true,
    isRisky: true,
    spares: true,
    takesAdjuncts: true,
    suited: carried,
    on(context, noun, command) {
      const { thing, name: it, key } = noun;
      if (!thing || !has(context.state, thing.id)) return tell(context, 'leaveBe', { it });
      // "Leave it" and "leave everything" may only mean to let them be.
      const isVague = command.phrases.some(
        ({ role, pronoun, isAll }) => role === 'object' && (pronoun ?? isAll),
      );
      const isPlain =
        !isVague || command.words.some((word) => ['here', 'there', 'behind', 'on'].includes(word));
      return isPlain
        ? drop(context, noun, command)
        : offering(tell(context, 'keep', { it }), [`drop ${key}`]);
    },
  },
  {
    name: 'keep',
    lines: [
      '(keep|save|spare|retain|(hang|hold) (on to|onto)|keep hold of) [noun...] (safe|for later)?',
    ],
    spares: true,
    suited: carried,
    on(context, noun, command) {
      const { thing, name: it, key } = noun;
      if (!thing) return take(context, noun, command);
      return has(context.state, thing.id)
        ? tell(context, 'keep', { it })
        : offering(tell(context, 'notHeld', { it }), [`take ${key}`]);
    },
  },
  {
    name: 'remove',
    lines: ['(remove|take off|doff|undress|strip|unequip|disrobe) [noun]?', 'take [noun] off'],
    takesAdjuncts: true,
    alone: (context) => demur(say(context, 'removeNothing')),
    on(context, { thing, key, name: it }) {
      if (!thing) return demur(say(context, 'cannotTake', { it }));
      return has(context.state, thing.id)
        ? offering(refuse(say(context, 'remove', { word: key })), [`drop ${key}`])
        : offering(refuse(say(context, 'notHeld', { it })), [`take ${key}`]);
    },
  },
  {
    ...eating,
    lines: [
      `${EAT} (on|up|into|down)? [noun...] (up|down)?`,
      '(finish|polish) (off|up)? [=food] off?',
      '(eat|snack|have (snack|bite|meal)) (something|anything)?',
    ],
    alone(context) {
      const [only, another] = food(context.state);
      return only && !another
        ? act(context, { verb: 'eat', thing: only.id })
        : askBack(say(context, 'what', { verb: 'eat' }), 'eat _', keysOf(food(context.state)));
    },
  },
  {
    name: 'heal',
    lines: [
      '(heal|recover) (up|me|myself)?',
      '(restore|regain|recover|heal|refill|get back) (health|heart|hearts|life|hp|strength|wounds)',
    ],
    isPrelude: true,
    alone: ({ state }) =>
      offering(
        { text: sentences(condition(state), say({ state }, 'healing')) },
        state.health < MAX_HEALTH ? keysOf(food(state)).map((key) => `eat ${key}`) : [],
      ),
  },
];
