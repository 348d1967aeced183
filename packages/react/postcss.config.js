import tailwind from '@tailwindcss/postcss';

// Doubled, so that a host's `.page button` does not outrank our rules.
const SCOPE = '.gm-root.gm-root';
const rename = (text) => text.replaceAll('--tw-', '--gm-tw-');

// Vite and Next.js rewrite `light-dark(a, b)` to variables that are set only where a stylesheet
// declares `color-scheme`, which leaves a game with no colours on any other page. They leave it
// alone when the pair is the fallback of a variable, here one that is never set.
function shieldLightDark(value) {
  const call = /light-dark\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;
  return value.replace(call, 'light-dark(var(--gm-unset,$1))');
}

/** Makes Tailwind's output safe on any page: nothing leaks out, and nothing of the host's gets in. */
const scope = {
  postcssPlugin: 'scope',
  OnceExit(root) {
    // Storybook sends its own stylesheets this way too.
    if (!root.toString().includes('.gm-root')) return;

    // `@property` is global and does not work in a shadow root. Tailwind's fallback for it, in a
    // layer, sets the same initial values; it is unwrapped, since any unlayered reset beats a layer.
    root.walkAtRules('property', (rule) => void rule.remove());
    root.walkAtRules('layer', (layer) => {
      layer.walkRules((rule) => void root.prepend(rule.clone()));
      layer.remove();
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
      if (rule.parent.name === 'keyframes') return;
      rule.selectors = rule.selectors.map((selector) =>
        selector.includes('.gm-root') ? selector : `${SCOPE} ${selector}`,
      );
    });
  },
};

export default { plugins: [tailwind({ optimize: { minify: true } }), scope] };
