import type { Screen } from '#renderer/app/screens.ts';

export const screens: Screen[] = [{ path: 'wrap-up', list: () => import('./WrapUpScreen.svelte') }];
