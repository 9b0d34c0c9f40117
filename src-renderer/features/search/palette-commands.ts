import { redo, undo } from '#renderer/api/run.svelte.ts';
import { go } from '#renderer/app/route.svelte.ts';
import { railEntries } from '#renderer/app/screens.ts';
import { showShortcuts } from '#renderer/app/shortcuts.svelte.ts';

/** What a feature's `commands.ts` exports a list of, as `commands`. */
export interface PaletteCommand {
  label: string;
  /** Its shortcut, if it has one. */
  keys?: string;
  run: () => unknown;
}

const features = import.meta.glob<PaletteCommand[]>('../*/commands.ts', { eager: true, import: 'commands' });

export const paletteCommands: PaletteCommand[] = [
  ...railEntries.map(({ path, label, key }) => ({
    label: `Go to ${label}`,
    keys: key && `G then ${key}`,
    run: () => go(`#/${path}`),
  })),
  ...Object.values(features).flat(),
  { label: 'Keyboard shortcuts', keys: '?', run: showShortcuts },
  { label: 'Undo', keys: 'Ctrl Z', run: undo },
  { label: 'Redo', keys: 'Ctrl Shift Z', run: redo },
  { label: 'Go back', keys: 'Alt ←', run: () => history.back() },
  { label: 'Go forward', keys: 'Alt →', run: () => history.forward() },
];
