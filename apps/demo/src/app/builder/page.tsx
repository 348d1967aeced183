import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Builder } from '../../builder/builder.js';
import { Heading, Page } from '../../site/page.js';
import { pathTo } from '../../site/path.js';

export const metadata: Metadata = {
  title: 'Write an adventure',
  description: 'Write a text adventure, with proof that it can be won, and put it on any page.',
};

export default function BuilderPage(): ReactElement {
  return (
    <Page section="builder">
      <Heading kicker="The builder" title="Write an adventure">
        You write the places, things, people and tasks. The parser, the map, the hints and the saves
        come with it, as they do in{' '}
        <a href={pathTo('adventure')} className="link">
          The Late Light
        </a>
        . Your work stays in this browser.
      </Heading>
      <Builder />
    </Page>
  );
}
