import { describe } from 'vitest';
import { answers, does, inFight, offers, withBestGear, withFox } from '../../test/snow-quest.js';

describe('a side remark is passed over', () => {
  does('', 'take axe', [
    "I'll borrow that axe, if nobody minds",
    "take the axe if it's here",
    'grab the axe, silly me',
    "Sorry, I meant that I'd like to take the axe",

    'oops get the axe',
    'that looks sharp take the axe',
    'take the axe and hope for the best',
  ]);
  offers('', 'take axe', ['no take the axe']);
  does('', 'north', [
    "Right, I'll pop north",
    'right ill pop north',
    "I'm freezing, so let's go north",
    "I never found my dogs, but let's go north",
    'its too cold go north',
    'this is boring can i go north',
    'I goes north',
  ]);
  does('w', 'east', ['its too dark go back', 'i hate the dark, go back']);
  does(inFight, 'attack', ['Take that, you brute!', 'take that!', 'die!', 'sword']);
  offers(inFight, 'attack', ["I'll trust my coat and go for its throat"]);
});

describe('a remark is no order', () => {
  answers(withBestGear, /./, [
    'they wake the monster',
    'my dad would kill the monster',
    'the dogs didnt attack it',
    'nobody could wake it',
    'I no attack the monster',
    'hello monster',
  ]);
  answers('', /Quite so/, ['this is scary', 'i hate this game']);
});

describe('nobody stands in for somebody who is absent', () => {
  answers(`${withFox}. n`, /^Pim the tinker is not here/, [
    'give pim the letter',
    'give the biscuits to pim',
    'hi pim can i have a shield',
    'pim can i have a shield',
    'Pim, where is the sword?',
    'Hello, Pim. Where is the sword?',
    'ask pim about the sword',
    'show pim the letter',
    'take the letter to pim',
  ]);
  answers(withFox, /^Nobody here is waiting/, ['the answer is a snowman']);
  does(`${withFox}. e. fish`, 'give fish trapper', [
    'give him the fish',
    'give fish to her',
    'would you like a fish?',
    'this fish is for you',
  ]);
});

describe('a search is answered about what is sought', () => {
  answers('', /^You do not know yet where to find the blunt sword/, [
    'where is the sword',
    'where I can find a sword?',
    'look for a sword',
    'i need a sword',
    'have you seen a sword?',
    'do you know where the sword is',
    'I dont have a sword',
  ]);
  answers('', /where to find Osk the hermit/, ['wheres osk', 'wer is osk']);
  answers('s. n', /^Make for the Black Pines/, ['where can I find some firewood?']);
  answers('', /^To light a fire, you need/, ['how I can make fire?', 'how do i light a fire']);
  answers('', /nobody here/, ['there is somebody here?', 'is someone here']);
  does('n', 'ask sword', [
    'ask sword',
    'Nice to meet you, Osk! Where might I find a sword?',
    'Do you happen to know where the sword is?',
    'Would you kindly tell me where the sword is?',
    'osk where is the sword',
  ]);
  does('n', 'talk hermit', [
    'hi are you osk',
    'hello Osk, can you help me?',
    "I'm sorry about the cold. Is there anything else I should know?",
    'good morning',
  ]);
  does('e', 'ask coat', ['ask coat', 'can you borrow me your coat?', 'lend me a coat']);
  does('s. w', 'ask riddle', ['give me the bell you stupid bird']);
});

describe('an errand begins with its walk', () => {
  does('n', 'south, take axe', ['go get the axe', 'go and grab the axe', 'fetch the axe']);
  does('take letter. n. s', 'north, give letter hermit', [
    'take the letter to osk',
    'bring the letter to the hermit',
    'go give osk the letter',
  ]);
  does('n. s', 'north, talk hermit', ['go talk to the hermit']);
  does('n. s', 'north', [
    'take me to the hot spring',
    'Next stop, the Hot Spring',
    'off to the spring',
    "I'll go and find that hermit",
    'return with Osk',
  ]);
  does('e', 'south', ['go in the cabin']);
  answers('n', /^You see no axe/, ['get the axe']);
  answers('', /^You see no sword/, ['go get the sword']);
});

describe('other ways to put it', () => {
  does('take all. e', 'fish', [
    'drop the line in the hole',
    'lower the line into the hole',
    "Let's try our luck at catching a fish",
    'go fish',
    'make a hole',
  ]);
  offers('take all. e', 'fish', ['broke the ice']);
  does('take all', 'dig', ['make a hole with the shovel', 'go digging']);
  does('take all. s. chop', 'light fire', ['set the firewood alight', 'set the wood on fire']);
  does('take all. w', 'light lantern', ['light it', 'light', 'lantern on']);
  does('take rope. s. w', 'climb', ['go up in the tower', 'go up the ladder']);
  does('', 'take axe, take rope, take line', ['get axe rope line']);
  does('', 'take tinderbox', ['take tinder box']);
  does(withBestGear, 'attack', ['hey monster wake up', 'start the fight']);
  does(inFight, 'dodge', ['move', 'step back', 'i go to side']);
  does(inFight, 'block', ['use sheild']);
  does(`${inFight}. look`, 'flee', ['get away']);
  does(withBestGear.replace(/\. sharpen.*/, ''), 'sharpen', [
    'make it sharp',
    'make the sword more sharp',
    'sharp my sword',
    'use the wet stone',
  ]);
  answers('', /Getting wet/, ['go swimming']);
  answers('', /3 of 3 hearts/, ['I have cold', 'its so cold']);
  answers('', /runners to the sky/, ['look arounf']);
  answers(withFox, /coming with you/, ['can i keep him']);
});

describe('an everyday word is no typo', () => {
  answers('', /^The only road home/, ['go home', 'i want to go home']);
  answers('', /^(?!.*(Taking that|Did you mean))/s, [
    'where does it live',
    'deal',
    "Could you remind me what I'm supposed to be doing?",
  ]);
  does('', 'take lantern', ['take lanturn', 'take lantwrn', 'take lsntern', 'take oantern']);
});

describe('a gift goes to whoever wants it', () => {
  does('take all. n', 'give letter hermit', [
    'give it',
    'hand it over',
    'give mail',
    'letter 4 u',
    'This came for you',
    'Osk, I have some post for you',
  ]);
  does('take all. e. fish', 'give fish trapper', [
    'pay with fish',
    'buy the coat',
    'change the fish for the coat',
    'heres ur fish',
  ]);
});

describe('the riddle can be heard again, or given up', () => {
  answers('s. w. talk', /Riddle first/, ['say the riddle again', 'ask about the riddle']);
  does('s. w. talk', 'ask bell', ['whats the answer', 'tell me the answer']);
  does('s. w. talk', 'talk raven', ['i give up']);
});

describe('any way of hitting it', () => {
  does(inFight, 'attack', ['keep hitting', 'get him', "I'll take another swing", 'i give a hit']);
});

describe('nothing is guessed at', () => {
  answers('take all', /./, ['I went north earlier', 'i ate the cheese']);
  answers('take all. n', /^What do you mean by "it"/, ['drop it']);
  answers('', /Manners/, ['thanks a lot', 'thanks very much']);
  answers('', /^Made for firewood/, ['tell me about the axe']);
  does('', 'take axe, take rope', ['take axe, teh rpoe']);
  does('n', 'talk hermit', ['ask him', 'ask osk']);
});

describe('polite and playful turns of phrase', () => {
  does('n. s', 'north', ["Let's make for that Hot Spring, then"]);
  does('', 'north', ["we're going north", 'Oops, I forgot. Let me pop north.']);
  does('take all. n', 'give letter hermit', [
    'Mr Osk, I presume? I have a letter for you.',
    'Would you care for a letter?',
  ]);
  does('n', 'talk hermit', ['How do you do?']);
  does('take all. e', 'fish', ["I'll try my hand at fishing"]);
  does(withBestGear, 'attack', ['I shall attack you with my sword']);
  does('take axe. s', 'chop', ['get sticks']);
  does('n', 'south, take axe', ['go back and get the axe']);
  does('take rope. that axe is big', 'take axe', ['take it']);
  answers('', /^Try "/, ['A hint, please.', 'Another hint, if you would be so kind.']);
  answers('', /violet ink/, ["I'd like to see what the letter says"]);
  answers(withFox, /fox is following you/, ['can you come with me foxy']);
});
