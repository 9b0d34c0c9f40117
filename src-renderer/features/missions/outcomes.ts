import type { Outcome } from '#shared/missions.ts';

export const outcomes: { id: Outcome; name: string }[] = [
  { id: 'won', name: 'Won' },
  { id: 'drawn', name: 'Drawn' },
  { id: 'lost', name: 'Lost' },
];
