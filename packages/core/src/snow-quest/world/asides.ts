/**
 * Verbs that change nothing, each with its own answer: its phrases, the answer to the verb alone,
 * and the answer when it has an object, which stands in for `{it}`. With no answer to the verb alone,
 * the game asks for an object. With no answer for an object, any object is ignored.
 */
export type Aside = readonly [phrases: string, alone: string, withObject?: string];

// prettier-ignore
export const asides: readonly Aside[] = [
  ['northeast,northwest,southeast,southwest,ne,nw,se,sw', 'The drifts allow no short cuts. Go north, east, south or west.'],
  ['down,d,descend,climb down', 'Below you is snow, and below that, older snow. The ways on are north, east, south and west.'],
  ['left,right,forward,ahead,straight,turn left,turn right,turn around,fore,aft', 'In all this white, only the compass means anything: north, east, south or west.'],
  ['open,unwrap,unfold', '', 'You find no way to open {it}.'],
  ['close,shut', '', 'Closing {it} would not keep this winter out.'],
  ['unlock,pick lock,lock', 'Nothing in this valley is locked.', 'Nothing in this valley is locked, least of all {it}.'],
  ['push,press,nudge,shift,slide,raise,lower,squeeze,pump', '', 'You lean on {it}. It is your boots that move.'],
  ['pull,tug,drag,untie', '', 'You give {it} a tug, and nothing comes of it.'],
  ['turn,twist,spin,flip,wind,screw,unscrew,switch,plug,unplug,connect,disconnect,dial', 'You turn full circle. It is winter in every direction.', 'Whichever way you turn {it}, you are no further on.'],
  ['touch,feel', 'You feel about as well as can be expected.', 'Through your mittens, {it} feels much like mittens.'],
  ['rub,polish,wipe,clean,brush,scrub,scrape,clear', 'You brush off the snow. More arrives.', 'You give {it} a rub. No genie.'],
  ['smell,sniff', 'Snow, pine, and a long way off, wet animal.', 'You sniff {it}, and your nostrils freeze together.'],
  ['taste,lick', 'You catch a snowflake on your tongue. Same as the last.', 'Lick {it}, in this frost? Remember your cousin.'],
  ['drink,sip', 'You melt a little snow in your mouth. Thirst, at least, is not a problem here.'],
  ['sit,sit down,sit on,kneel,crouch', 'You take the weight off your feet for a moment. They had a list of complaints ready.'],
  ['lie,lie down', 'You lie down and make a snow angel. It looks cold too.'],
  ['stand,stand up,get up,get off,get down', 'You are on your feet, and mean to stay on them.'],
  ['sleep,nap,doze,dream,go to sleep', 'People who doze off in this weather are found in spring. To pass time, "wait".'],
  ['jump,leap,hop,skip', 'You jump, and land a foot deeper than you started.'],
  ['swim,bath,bathe,paddle,wash', 'Getting wet would be lovely. It is the getting out that kills you.'],
  ['crawl,creep,sneak,tiptoe', 'You go on tiptoe. The snow squeaks anyway.'],
  ['hide,cover,bury', 'The snow is hiding things as fast as it can, without your help.'],
  ['fly', 'Airmail is a different department.'],
  ['ride,drive,mount,sail,row,ski,skate', 'Nothing here is going anywhere. It will have to be boots.'],
  ['cross,pass', 'You go over and come back. To leave, go north, east, south or west.'],
  ['shout,yell,scream,call', 'You shout. The mountains pass it round, and hand it back.'],
  ['sing,hum,whistle', 'You manage a verse of "The Post Goes Through". It has never seemed so optimistic.'],
  ['dance', 'You do the two-step of all cold people, without meaning to.'],
  ['pray,meditate,wish', 'You ask for an early spring, and have the feeling that you are the answer.'],
  ['name', 'A good name. You will keep it between the two of you.'],
  ['wave,salute,nod,point,clap,snap,smile,laugh,joke', 'You make the gesture with a certain official dignity.'],
  ['knock,tap,bang', 'You give the double knock of your profession. Nobody comes.', 'You give {it} the double knock of your profession. Nobody comes.'],
  ['shake,ring', 'You are shaking already.', 'You shake {it}. A little snow falls off.'],
  ['blow,breathe', 'You blow on your hands. It helps for as long as it lasts.', 'You blow on {it}, to no effect.'],
  ['cook', 'You are no cook. Any food here can be eaten as it is.'],
  ['extinguish,turn off,switch off,put out,blow out', 'Put out a flame, in this winter? You could not bring yourself to.'],
  ['buy,order,shop', 'Money is no good here. People trade: "give" them what they want.'],
  ['shoot', 'The Post Office does not issue firearms. You have asked.'],
  ['damn,wtf,curse,shit,fuck,insult,spit,pee', 'It warms the air, briefly.'],
  ['stop,freeze,relax', 'Take your time. The cold only builds when you walk, work or wait.'],
  ['die,surrender,give up', 'Not with post still to deliver. Ask "what now" if you are at a loss.'],
  ['xyzzy,plugh,plover,magic,spell,spells', 'A hollow voice says, "Wrong cave."'],
  ['tear,rip,peel,fold,bend,scratch,fill,scoop,plant,count,smoke,cry,panic,win,fix,repair,mend,empty,pour,spill,spray,water,write,type,sign,paint,erase,play,time', 'That would pass the time, but it would not end the winter.'],
  ['home', 'The only road home is under an avalanche. End the winter, and it will thaw.'],
];

/** As `asides`, but about the game itself, and so answered even in a fight or after the end. */
// prettier-ignore
export const notices: readonly Aside[] = [
  ['quit,q,end', 'You may leave whenever you like. To keep your place first, "save".'],
  ['about,credits,info,version,author', 'SnowQuest: one valley, dealt afresh each game. For the commands, try "help".'],
  ['verbose,brief,normal,long,short', 'A place is described in full the first time, and briefly after that. "Look" gives the whole of it again.'],
  ['script,transcript,record', 'What you were told is in your "journal".'],
];

/** As `notices`, but beside a real command these are only manners, and go unanswered. */
export const courtesies: readonly Aside[] = [
  ['thank,thanks', 'You say it nicely. Manners are all part of the service.'],
  ['dont,not,never,wont,shouldnt,mustnt,leave alone,avoid', 'Very well: you do no such thing.'],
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
