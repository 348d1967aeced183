import '@games/react/styles.css';
import type { Preview, StoryContext } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import './preview.css';
import { inLanguage, LANGUAGES, markStaged } from '../stories/support/language.js';
import { writeCode, type Box } from '../stories/support/write-code.js';

// A Docs page plays a dozen stories at once, and some wait for code that loads on demand.
configure({ asyncUtilTimeout: 30_000 });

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
    language: {
      description: "The cards' language",
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: LANGUAGES.map((value) => ({
          value,
          title: new Intl.DisplayNames(value, { type: 'language' }).of(value),
        })),
      },
    },
  },
  initialGlobals: { scheme: 'light', language: 'en' },
  afterEach: markStaged,
  decorators: [
    inLanguage,
    (Story, { parameters }) => {
      const box = parameters.box as Box | undefined;
      if (!box) return <Story />;
      const copies = Array.from({ length: box.copies ?? 1 }, (_, index) => <Story key={index} />);
      return <div style={box.style}>{copies}</div>;
    },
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
    docs: {
      codePanel: true,
      toc: true,
      source: {
        type: 'dynamic',
        language: 'tsx',
        // A Docs page passes the written code through here again, without the controls' mappings.
        transform: (code: string, context: StoryContext) =>
          code.startsWith('import') ? code : writeCode(context),
      },
    },
    options: {
      storySort: {
        order: [
          'Start here',
          'Hangman',
          'Flood-It',
          'Robot Race',
          'SnowQuest',
          'Parts',
          'Daily',
          'Storage',
        ],
      },
    },
  },
};

export default preview;
