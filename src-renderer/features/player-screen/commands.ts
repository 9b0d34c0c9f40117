import { openPlayerWindow } from '#renderer/host/index.ts';
import type { PaletteCommand } from '../search/palette-commands.ts';
import { clearPlayerScreen } from './show.ts';

export const commands: PaletteCommand[] = [
  { label: 'Open the player screen', run: openPlayerWindow },
  { label: 'Clear the player screen', run: clearPlayerScreen },
];
