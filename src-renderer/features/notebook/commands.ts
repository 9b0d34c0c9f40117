import { NOTE_NOUNS, noteKind } from '#shared/notebook.ts';
import type { PaletteCommand } from '../search/palette-commands.ts';
import { startNote } from './start-note.ts';

export const commands: PaletteCommand[] = noteKind.options.map((kind) => ({
  label: `New ${NOTE_NOUNS[kind].toLowerCase()}`,
  run: () => startNote({ kind }),
}));
