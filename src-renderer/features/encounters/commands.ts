import type { PaletteCommand } from '../search/palette-commands.ts';
import { addEncounter } from './encounter.ts';

export const commands: PaletteCommand[] = [{ label: 'New encounter', run: () => addEncounter() }];
