import { redo, undo } from '#renderer/api/run.svelte.ts';
import { go } from '#renderer/app/route.svelte.ts';
import { screens } from '#renderer/app/screens.ts';

/** What a feature's `commands.ts` exports a list of, as `commands`. */
export interface PaletteCommand {
  label: string;
  /** Its shortcut, if it has one. */
  keys?: string;
  run: () => unknown;
}

const features = import.meta.glob<PaletteCommand[]>('../*/commands.ts', { eager: true, import: 'commands' });

export const paletteCommands: PaletteCommand[] = [
  ...screens.flatMap(({ path, rail }) => (rail ? [{ label: `Go to ${rail.label}`, run: () => go(`#/${path}`) }] : [])),
  ...Object.values(features).flat(),
  { label: 'Undo', keys: 'Ctrl Z', run: undo },
  { label: 'Redo', keys: 'Ctrl Shift Z', run: redo },
  { label: 'Go back', keys: 'Alt ←', run: () => history.back() },
  { label: 'Go forward', keys: 'Alt →', run: () => history.forward() },
];
