/**
 * Verbs that change nothing, each with its own answer: its phrases, the answer to the verb alone,
 * and the answer when it has an object, which stands in for `{it}`. With no answer to the verb alone,
 * the game asks for an object. With no answer for an object, any object is ignored.
 */
export type Aside = readonly [phrases: string, alone: string, withObject?: string];

// prettier-ignore
export const asides: readonly Aside[] = [
  ['northeast,northwest,southeast,southwest,ne,nw,se,sw', 'The drifts allow no short cuts. Go north, east, south or west.'],
  ['down,d,descend,climb down,downstairs', 'Below you is snow, and below that, older snow. The ways on are north, east, south and west.'],
  ['left,right,forward,forwards,ahead,straight,turn left,turn right,turn around,port,starboard,fore,aft', 'In all this white, only the compass means anything: north, east, south or west.'],
  ['open,unwrap,unseal,unfold', '', 'You find no way to open {it}.'],
  ['close,shut,slam', '', 'Closing {it} would not keep this winter out.'],
  ['unlock,pick lock,unbolt', 'Nothing in this valley is locked.', 'Nothing in this valley is locked, least of all {it}.'],
  ['lock,bolt', 'You have no key, and there is nobody left to keep out.'],
  ['push,press,shove,nudge', '', 'You lean on {it}. It is your boots that move.'],
  ['pull,tug,drag,yank,haul,untie,detach,unfasten,loosen,unhook', '', 'You give {it} a tug, and nothing comes of it.'],
  ['turn,rotate,twist,spin,flip,wind,crank,screw,unscrew,switch,toggle,flick,plug,unplug,connect,disconnect,adjust,dial,tune', 'You turn full circle. It is winter in every direction.', 'Whichever way you turn {it}, you are no further on.'],
  ['shift,slide,raise,lower,tilt,tip', '', 'There is nothing to be gained by shifting {it}.'],
  ['touch,feel,handle,grope', 'You feel about as well as can be expected.', 'Through your mittens, {it} feels much like mittens.'],
  ['rub,polish,wipe,clean,brush,dust,scrub,sweep,scrape,clear', 'You brush off the snow. More arrives.', 'You give {it} a rub. No genie.'],
  ['smell,sniff,inhale', 'Snow, pine, and a long way off, wet animal.', 'You sniff {it}, and your nostrils freeze together.'],
  ['taste,lick,suck', 'You catch a snowflake on your tongue. Same as the last.', 'Lick {it}, in this frost? Remember your cousin.'],
  ['drink,sip,gulp,quaff', 'You melt a little snow in your mouth. Thirst, at least, is not a problem here.'],
  ['sit,seat,sit down,sit on,kneel,crouch,squat,perch', 'You take the weight off your feet for a moment. They had a list of complaints ready.'],
  ['lie,lie down,recline', 'You lie down and make a snow angel. It looks cold too.'],
  ['stand,stand up,get up,rise,get off,get down,dismount', 'You are on your feet, and mean to stay on them.'],
  ['sleep,nap,doze,dream,snooze,go to sleep', 'People who doze off in this weather are found in spring. To pass time, "wait".'],
  ['jump,leap,hop,skip,bounce,vault', 'You jump, and land a foot deeper than you started.'],
  ['swim,bath,bathe,wade,paddle,soak,wash,shower,float', 'Getting wet would be lovely. It is the getting out that kills you.'],
  ['crawl,creep,sneak,tiptoe', 'You go on tiptoe. The snow squeaks anyway.'],
  ['hide,cover,conceal,bury', 'The snow is hiding things as fast as it can, without your help.'],
  ['fly,soar,flap', 'Airmail is a different department.'],
  ['ride,drive,mount,sail,steer,row,launch,ski,skate', 'Nothing here is going anywhere. It will have to be boots.'],
  ['cross,pass', 'You go over and come back. To leave, go north, east, south or west.'],
  ['shout,boo,yell,scream,call,holler,roar,howl', 'You shout. The mountains pass it round, and hand it back.'],
  ['sing,hum,chant,yodel', 'You manage a verse of "The Post Goes Through". It has never seemed so optimistic.'],
  ['whistle', 'You whistle for the dogs. Somewhere far away, they feel guilty.'],
  ['dance,waltz,twirl', 'You do the two-step of all cold people, without meaning to.'],
  ['play,perform,juggle', 'There will be time for games when there is grass to play them on.'],
  ['pray,prayer,worship,meditate,bless', 'You ask for an early spring, and have the feeling that you are the answer.'],
  ['name,rename,christen', 'A good name. You will keep it between the two of you.'],
  ['wish', 'You wish for warm feet. Everyone does.'],
  ['laugh,giggle,chuckle,joke', 'Your laugh hangs in the air, a small white cloud.'],
  ['cry,weep,sob,sigh,despair,panic', 'You allow yourself a moment. Then you square your cap.'],
  ['wave,salute,bow,nod,beckon,signal,gesture,curtsey,shrug,point,aim,clap,applaud,cheer,snap,smile,grin,wink', 'You make the gesture with a certain official dignity.'],
  ['knock,tap,rap,bang,pound', 'You give the double knock of your profession. Nobody comes.', 'You give {it} the double knock of your profession. Nobody comes.'],
  ['ring,jingle,chime', '', 'You get one small, cold note out of {it}.'],
  ['shake,rattle,jiggle,wiggle', 'You are shaking already.', 'You shake {it}. A little snow falls off.'],
  ['squeeze,pump,pinch,squash', '', 'You squeeze {it}, but have no feeling in your fingers.'],
  ['blow,puff,breathe,exhale', 'You blow on your hands. It helps for as long as it lasts.', 'You blow on {it}, to no effect.'],
  ['fill,refill,scoop', '', 'There is only snow to fill {it} with, and that will happen by itself.'],
  ['empty,pour,spill,drain,spray,water,splash', 'Nothing has poured in this valley since November.'],
  ['cook,roast,boil,fry,bake,grill,mix,stir', 'You are no cook. Any food here can be eaten as it is.'],
  ['extinguish,douse,snuff,quench,turn off,switch off,put out,blow out,deactivate', 'Put out a flame, in this winter? You could not bring yourself to.'],
  ['tear,rip,peel,fold,bend,scratch', '', 'Damaging {it} would mean filling in a form.'],
  ['fix,repair,mend,sew,patch', 'It is all past mending until the thaw.'],
  ['write,type,sign,scribble,paint,sketch,carve,mark,note,erase', 'Your ink is frozen. Happily, your "journal" keeps itself.'],
  ['count,measure,weigh', 'One valley, twenty-five places, and more snowflakes than you have fingers left for.'],
  ['buy,purchase,order,shop,rent,bribe', 'Money is no good here. People trade: "give" them what they want.'],
  ['shoot,snipe', 'The Post Office does not issue firearms. You have asked.'],
  ['plant,sow,grow', 'Nothing will grow until the Rimefang is gone.'],
  ['damn,wtf,curse,swear,shit,fuck,hell,insult,taunt,threaten', 'It warms the air, briefly.'],
  ['spit,pee,sneeze,cough', 'It lands with a clink.'],
  ['smoke', 'In this cold, everybody does.'],
  ['stop,halt,freeze,relax,calm', 'Take your time. The cold only builds when you walk, work or wait.'],
  ['die,suicide,surrender,give up', 'Not with post still to deliver. Ask "what now" if you are at a loss.'],
  ['xyzzy,plugh,plover,abracadabra,magic,spell,spells,summon,teleport', 'A hollow voice says, "Wrong cave."'],
  ['home', 'The only road home is under an avalanche. End the winter, and it will thaw.'],
  ['win', 'That is the spirit. It will take a sword as well.'],
  ['time,date,clock', 'It is the ninth of June, and about four in the afternoon. It always is.'],
];

/** As `asides`, but about the game itself, and so answered even in a fight or after the end. */
// prettier-ignore
export const notices: readonly Aside[] = [
  ['quit,q,end', 'You may leave whenever you like. To keep your place first, "save".'],
  ['about,credits,info,version,author', 'SnowQuest: one valley, dealt afresh each game. For the commands, try "help".'],
  ['verbose,brief,superbrief,normal,long,short', 'A place is described in full the first time, and briefly after that. "Look" gives the whole of it again.'],
  ['script,transcript,unscript,record', 'The story so far is above, and what you were told is in your "journal".'],
];

/** As `notices`, but beside a real command these are only manners, and go unanswered. */
export const courtesies: readonly Aside[] = [
  ['thank,thanks', 'You say it nicely. Manners are all part of the service.'],
  ['dont,not,never,wont,shouldnt,mustnt,leave alone', 'Very well: you do no such thing.'],
  ['oops,o', 'No harm done: mistakes cost no time. Just type it again.'],
  ['because', 'Quite so. What will you do?'],
  ['hope,trust', 'So do we all.'],
  ['sorry,apologize,apologise', 'No harm done.'],
  ['bye,goodbye,cya,see you,farewell', 'You touch your cap.'],
  [
    'yes,y,ya,ye,yea,yah,k,yeah,yep,yup,sure,ok,okay,confirm',
    'That is the spirit. What will you do?',
  ],
  ['no,nope,nah,cancel,nvm,nevermind,never mind,nothing', 'Very well.'],
];

/** Answers to a verb alone under a roof, where the usual one speaks of snow or sky. */
export const indoorAsides: Readonly<Record<string, string>> = {
  down: 'There is no cellar. The ways on are north, east, south and west.',
  smell: 'Damp wool, drying. That would be you.',
  lie: 'You stretch out for a moment, and get up while you still want to.',
  sleep: 'If you slept now, you would never get up. To pass time, "wait".',
  jump: 'You jump, and find the ceiling.',
  crawl: 'You go on tiptoe. Your boots squeak anyway.',
  shout: 'You shout, and wish that you had done it outside.',
};

/** What has an inside to look at when it is opened. */
export const containers = ['box', 'tinderbox', 'mailbag', 'notebook', 'biscuits', 'chocolate'];

/** As a place's `replies`, but for anywhere. A place's own come first. */
export const commonReplies: Readonly<Record<string, string>> = {
  'open letter': "Open somebody else's letter? You would sooner freeze.",
  'ring bell,shake bell': 'Ting. It is the smallest, clearest sound in the valley.',
  'open door,close door': 'It is best left shut. To leave, go north, east, south or west.',
};

/** The answer to "come with me", before the player has a companion. */
export const stayingPut = 'Everyone here is staying put. Only a well-fed fox would follow you.';
