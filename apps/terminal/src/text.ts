/** Replaces what a terminal would obey rather than show: control characters and bidi overrides. */
export function defuse(text: string): string {
  return text.replaceAll('\t', ' ').replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Breaks lines at spaces. A word longer than `width` stays whole. */
export function wrap(text: string, width: number): string {
  return text.replace(new RegExp(`^(?=.{${width + 1}}).+$`, 'gm'), (line) =>
    line.replace(new RegExp(`(.{1,${width}}|\\S+)(?: +|$)`, 'g'), '$1\n').trimEnd(),
  );
}
