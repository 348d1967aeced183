import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Bare } from '../../layouts/bare.js';
import { Card } from '../../layouts/card.js';
import { Gazette } from '../../layouts/gazette.js';
import { Example } from '../../site/example.js';
import { Heading, Page } from '../../site/page.js';

export const metadata: Metadata = {
  title: 'One game, three ways',
  description: 'Flood-It as the whole card, in a newspaper’s own layout, and as a bare board.',
};

export default function Layouts(): ReactElement {
  return (
    <Page section="layouts">
      <Heading kicker="Parts for any layout" title="One game, three ways">
        Each card is an arrangement of parts, and you can make your own. The parts keep their keys,
        animations and announcements wherever you put them.
      </Heading>
      <Example
        title="The card"
        text="One component, with everything in it."
        folder="layouts"
        files={['card.tsx']}
      >
        <Card />
      </Example>
      <Example
        title="A newspaper"
        text="Our board and colours, with the paper’s own type, buttons and result dialog."
        folder="layouts"
        files={['gazette.tsx', 'gazette.css']}
      >
        <Gazette />
      </Example>
      <Example
        title="A bare board"
        text="Tap a cell to take its colour, or press the keys 1 to 6."
        folder="layouts"
        files={['bare.tsx']}
      >
        <Bare />
      </Example>
    </Page>
  );
}
