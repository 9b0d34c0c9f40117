import { go } from '#renderer/app/route.svelte.ts';
import type { PaletteCommand } from '../search/palette-commands.ts';

export const commands: PaletteCommand[] = [
  { label: 'Wrap up a session', run: () => go('#/wrap-up') },
  { label: 'Lifetime totals', run: () => go('#/sessions/totals') },
];
