/**
 * The phrases for each command that the game acts on, parted by commas. The longest match wins, and
 * the second word of a phrase may come after the noun, as in "pick the axe up".
 */
export const verbs = {
  take: 'take,get,grab,pick up,pick,collect,gather,fetch,carry,hold,snatch,steal,acquire,obtain,retrieve,seize,pocket,lift,keep,loot,pluck,borrow,t',
  want: 'want,need,have',
  go: 'go,walk,head,run,travel,move,proceed,continue,hike,trek,march,step,wander,visit,approach,follow,trudge,venture,journey,explore',
  look: 'look,l,look around,look about,survey,describe,room,location',
  examine:
    'examine,x,ex,exam,look at,l at,look in,look inside,look into,look under,look beneath,look behind,look through,look on,inspect,check,study,view,see,observe,watch,investigate,peer,peek,gaze,stare,scan,admire,consult,read,peruse,browse,decipher',
  search: 'search,rummage,forage,scavenge',
  inventory:
    'inventory,i,inv,items,backpack,pack,bag,belongings,possessions,equipment,gear,take inventory',
  drop: 'drop,put down,set down,discard,dump,release,let go,abandon',
  put: 'put,place,insert,lay,set,hang,stow',
  wear: 'wear,put on,don,equip,wield,dress,wrap,draw,unsheathe,brandish',
  remove: 'remove,take off,doff,undress,strip,unequip,disrobe',
  eat: 'eat,consume,devour,swallow,bite,chew,nibble,munch,heal,snack',
  give: 'give,offer,hand,deliver,trade,swap,exchange,sell,pay,present,donate,barter',
  feed: 'feed,tame,befriend',
  show: 'show,display',
  talk: 'talk,speak,chat,greet,hello,hi,hey,converse,address,say hello,say hi,meet,topics,interview',
  ask: 'ask,a,tell,question,inquire,enquire,query,request,beg,discuss,mention',
  say: 'say,answer,reply,respond,whisper,utter',
  light: 'light,ignite,kindle,burn,turn on,switch on,activate,set fire,fire',
  make: 'make,build,start,create,craft,construct,camp',
  melt: 'melt,thaw,heat,warm,defrost,unfreeze,free',
  chop: 'chop,cut,fell,hack,saw,split,chop down,cut down',
  fish: 'fish,go fishing,fishing,cast,angle',
  catch: 'catch,trap,hunt,capture',
  dig: 'dig,dig up,excavate,unearth,uncover',
  sharpen: 'sharpen,hone,whet,grind',
  climb: 'climb,scale,ascend,up,u,clamber',
  use: 'use,apply,operate,employ,utilize,utilise,combine,try',
  throw: 'throw,toss,hurl,fling,tie,attach,fasten',
  attack:
    'attack,kill,fight,hit,strike,slay,stab,slash,swing,punch,kick,lunge,murder,thrust,beat,smite,charge,slap,slice,finish,finish off',
  smash: 'break,smash,crack,destroy,shatter,chip,bash,crush,pry,prise',
  wake: 'wake,wake up,awaken,rouse,poke,prod',
  block: 'block,parry,defend,guard,raise shield,brace,deflect',
  dodge: 'dodge,duck,evade,sidestep,avoid,step aside,jump aside,roll,dive',
  flee: 'flee,run away,escape,retreat,withdraw',
  back: 'back,return,go back',
  enter: 'enter,in,inside,go into,get in,go through,board',
  leave: 'leave,exit,out,outside,get out',
  wait: 'wait,z,rest,stay,pause,linger,shelter',
  listen: 'listen,hear',
  hug: 'hug,kiss,embrace,pet,pat,stroke,cuddle,comfort,tickle',
  find: 'find,locate,seek,look for,search for,where',
  identify: 'identify',
  exits: 'exits,directions,ways,compass',
  map: 'map,m,chart,places',
  journal: 'journal,j,notes,diary,clues,quests,quest,tasks,goals,objectives,remember,recall',
  score: 'score,points,progress,full,fullscore,achievements',
  status: 'status,health,hp,diagnose,stats,hearts,temperature',
  help: 'help,h,instructions,commands,verbs,menu,tutorial',
  guide: 'think,ponder,goal,objective,stuck,lost,what,which,how,now what',
  hint: 'hint,hints,clue,walkthrough,solution,solve,spoiler,cheat',
  again: 'again,g,repeat,try again,do it again',
  undo: 'undo,take back,rewind',
  redo: 'redo',
  save: 'save',
  restore: 'restore,load,reload',
  restart: 'restart,reset,start over,start again,new game,play again',
  yes: 'yes,y,yeah,yep,sure,ok,okay,confirm',
  no: 'no,nope,nah,cancel,nevermind,never mind,nothing',
};

export type Verb = keyof typeof verbs;

/** A guess at a typo never carries these out unasked. */
export const weightyVerbs: readonly string[] = [
  ...['attack', 'smash', 'wake', 'drop', 'put', 'remove', 'eat', 'give', 'feed', 'throw', 'use'],
  ...[
    'light',
    'make',
    'melt',
    'wait',
    'dig',
    'again',
    'undo',
    'redo',
    'restore',
    'save',
    'hint',
    'yes',
  ],
];

/** The verbs that still mean something once the game has ended. */
export const lastingVerbs: readonly string[] = [
  ...['inventory', 'map', 'journal', 'score', 'help'],
  ...['undo', 'redo', 'save', 'restore', 'restart', 'yes', 'no'],
];
