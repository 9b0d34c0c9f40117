import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [{ path: 'adventures', list: () => import('./AdventuresScreen.svelte') }];
