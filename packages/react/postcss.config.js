import tailwind from '@tailwindcss/postcss';

// Doubled, so that a host's `.page p` does not outrank the rules for what is inside a part.
const ARMOUR = '.gm-part.gm-part';
// Matches everything, and weighs as much as six tag names: more than any reset, less than a class.
const LIGHT_WEIGHT = ':not(_ _ _ _ _ _)';
const EVERYTHING = ':where(.gm-part,.gm-part *)';
const rename = (text) => text.replaceAll('--tw-', '--gm-tw-');

// Vite and Next.js rewrite `light-dark(a, b)` to variables that are set only where a stylesheet
// declares `color-scheme`, which leaves a game with no colours on any other page. They leave it
// alone when the pair is the fallback of a variable, here one that is never set.
function shieldLightDark(value) {
  const call = /light-dark\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;
  return value.replace(call, 'light-dark(var(--gm-unset,$1))');
}

/** Whether the first and the last element that a selector names are parts. */
function findParts(selector) {
  // Spaces inside brackets do not separate elements.
  let depth = 0;
  const flat = selector.replace(/[()\s>+~]/g, (mark) => {
    if (mark === '(') depth++;
    if (mark === ')') depth--;
    return depth > 0 ? '' : mark;
  });
  const elements = flat.split(/[\s>+~]+/);
  const isPart = (element) => element.includes('[data-part');
  return { startsAtPart: isPart(elements[0]), endsAtPart: isPart(elements.at(-1)) };
}

/** A host restyles a part with one class. What is inside a part is private, and resists that. */
function scopeSelector(selector) {
  const { startsAtPart, endsAtPart } = findParts(selector);
  const isPseudoElement = /::|:(before|after)$/.test(selector);
  if (endsAtPart && !isPseudoElement) return `:where(${selector}):where(.gm-part)${LIGHT_WEIGHT}`;
  if (/^(:is\(|:where\()?\.gm-(root|part)\b/.test(selector)) return selector;
  return startsAtPart ? selector.replace(/^[a-z]*/, `$&${ARMOUR}`) : `${ARMOUR} ${selector}`;
}

/** Makes Tailwind's output safe on any page: nothing leaks out, and no reset gets in. */
const scope = {
  postcssPlugin: 'scope',
  OnceExit(root) {
    // Storybook sends its own stylesheets this way too.
    if (!root.toString().includes('.gm-root')) return;

    // `@property` is global and does not work in a shadow root. Tailwind's fallback for it, in a
    // layer, sets the same initial values; it is unwrapped, since any unlayered reset beats a layer.
    root.walkAtRules('property', (rule) => void rule.remove());
    root.walkAtRules('layer', (layer) => {
      layer.walkRules((rule) => void root.prepend(rule.clone({ selector: EVERYTHING })));
      layer.remove();
    });

    // The reset makes every border solid, so a width need not say so again.
    root.walkDecls(/^(border|outline).*-style$/, (style) => {
      if (style.value === 'var(--tw-border-style)') style.remove();
      if (style.value === 'var(--tw-outline-style)') style.value = 'solid';
    });

    // Tailwind sets variables for utilities that the games never use.
    const css = root.toString();
    root.walkDecls(/^--tw-/, (variable) => {
      if (!css.includes(`var(${variable.prop}`)) variable.remove();
    });

    root.walkDecls((declaration) => {
      declaration.prop = rename(declaration.prop);
      declaration.value = shieldLightDark(rename(declaration.value));
    });

    root.walkRules((rule) => {
      if (rule.parent.name !== 'keyframes') rule.selectors = rule.selectors.map(scopeSelector);
    });
  },
};

export default { plugins: [tailwind({ optimize: { minify: true } }), scope] };
