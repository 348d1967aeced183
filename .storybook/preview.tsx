import '@games/react/styles.css';
import type { Preview } from '@storybook/react-vite';
import './preview.css';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    scheme: {
      description: "The host page's colour scheme",
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light page' },
          { value: 'dark', title: 'Dark page' },
        ],
      },
    },
  },
  initialGlobals: { scheme: 'light' },
  decorators: [
    (Story, { globals, viewMode }) => (
      <div className="host-page" data-scheme={globals.scheme} data-view={viewMode}>
        <Story />
      </div>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true },
    docs: { codePanel: true, toc: true },
    options: {
      storySort: {
        order: ['Start here', 'Hangman', 'Flood-It', 'Robot Race', 'SnowQuest'],
      },
    },
  },
};

export default preview;
