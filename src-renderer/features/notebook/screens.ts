import { live } from '#renderer/api/live.svelte.ts';
import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [
  {
    path: 'notebook',
    rail: { label: 'Notebook', group: 'preparing', order: 1, key: 'N', count: () => live('notes/count') },
    // One screen serves `#/notebook/12` too, so that the list keeps its filters and its place.
    list: () => import('./NotebookScreen.svelte'),
  },
];
