import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Friend } from '../../friend/friend.js';

export const metadata: Metadata = {
  title: 'Play a friend',
  description: 'Make a room, send the link, and play Robot Race or Hangman in two browsers.',
};

export default function FriendPage(): ReactElement {
  return <Friend />;
}
