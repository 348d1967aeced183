import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';

const components = import.meta.glob<ComponentType>('../examples/**/*.tsx', {
  eager: true,
  import: 'default',
});
const sources = import.meta.glob<string>('../examples/**/*.tsx', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** A story that runs a file of `examples/`, and shows that same file as its code. */
export function example(name: string): Pick<StoryObj, 'render' | 'parameters'> {
  const path = `../examples/${name}.tsx`;
  const Example = components[path];
  if (!Example) throw new Error(`There is no example ${path}.`);
  return {
    render: () => <Example />,
    parameters: {
      controls: { disable: true },
      // Storybook would call the preview's `transform` even for a story that has its code.
      docs: { source: { code: sources[path], transform: null } },
    },
  };
}
