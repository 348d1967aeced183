/** Short or padded ways of writing, and the plain words for them. */
const shorthand: readonly (readonly [RegExp, string])[] = [
  [/\bu(?= \w)| u$/g, ' you'],
  [/\b(pls|plz)\b/g, 'please'],
  [/\b(thx|ty)\b/g, 'thanks'],
  [/\bw[au]t(?=s?\b)/g, 'what'],
  [/\b(wer|wher)(?=s?\b)/g, 'where'],
  [/\b4(?= +(you|me))/g, 'for'],
  [/\babt\b/g, 'about'],
  [/\b(?!and|walk|head|move|run|step)([a-z]{3,}) n (?=(?!to |and |pl)[a-z]{2})/g, '$1 and '],
  [/\btill?\b/g, 'until'],
  [/\b((do you )?mind if|is there any way|of course)\b ?/g, ''],
  [/^(wait|hang on|right|shoot) (, |no )(?=\w+ )/, ''],
  [/\bnext stop (,|is)/, 'go to'],
  [/\bgimme\b/g, 'give me'],
  [
    /\b(lemme|let me|let us|wanna|gonna|gotta|(have|got|ought) to|go ahead and|come and)\b/g,
    'lets',
  ],
  [/\bgo (and\b|back and(?= (get|fetch|grab) (?!it)))/g, 'go'],
  [/\bdo not\b/g, 'dont'],
  [/\b(\d+)([a-z])/g, '$1 $2'],
  [/\bx(?=\d)/g, ''],
];

export const spelledOut = (text: string): string =>
  shorthand.reduce((plainer, [short, long]) => plainer.replace(short, long), text);
