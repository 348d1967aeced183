import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Friend } from '../../friend/friend.js';

export const metadata: Metadata = {
  title: 'Play a friend',
  description:
    'Send a link, and race up to 30 friends at Flood-It or Hangman, or take turns with one.',
};

export default function FriendPage(): ReactElement {
  return <Friend />;
}
