import { ruleReplies } from './prose/replies.js';
import { parserReplies } from './verbs/replies.js';

/** The engine's own replies, any of which a story may reword in its `replies`. */
export const adventureReplies = { ...ruleReplies, ...parserReplies };
