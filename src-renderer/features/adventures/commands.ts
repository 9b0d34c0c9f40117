import { go } from '#renderer/app/route.svelte.ts';
import type { PaletteCommand } from '../search/palette-commands.ts';

export const commands: PaletteCommand[] = [
  { label: 'Adventures and setting', run: () => go('#/adventures') },
];
