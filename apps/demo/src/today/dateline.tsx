'use client';

import { useToday } from './use-today.js';

export function Dateline(): string | undefined {
  const today = useToday();
  return today && new Date(`${today}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'full' });
}
