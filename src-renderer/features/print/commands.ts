import { go } from '#renderer/app/route.svelte.ts';
import type { PaletteCommand } from '../search/palette-commands.ts';

export const commands: PaletteCommand[] = Object.entries({
  sheets: 'character sheets',
  handouts: 'handouts',
  'gm-pack': 'the GM’s session pack',
  'players-pack': 'the players’ session pack',
  rules: 'the rules reference',
  chronicle: 'the campaign chronicle',
}).map(([kind, name]) => ({ label: `Print ${name}`, run: () => go(`#/print/${kind}`) }));
