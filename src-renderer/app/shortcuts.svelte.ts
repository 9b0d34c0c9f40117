import { host } from '../host/index.ts';
import { railEntries } from './screens.ts';

/** Every shortcut, under where it works. The sheet is drawn from this, and the manual is checked against it. */
export const shortcuts: Record<string, (readonly [keys: string, does: string])[]> = {
  Anywhere: [
    ['Ctrl+K', 'Search, or run a command'],
    ['Alt+D', 'Type a dice code'],
    ['Esc', 'Close a dialog, menu or error'],
    ['F6', 'Rail, screen, dice in turn'],
    ['Shift+F1', 'List the hints here'],
  ],
  'Outside text': [
    ['Ctrl+Z', 'Undo the last step'],
    ['Ctrl+Shift+Z', 'Redo it'],
    ['Alt+←', 'Go back'],
    ['Alt+→', 'Go forward'],
    ['?', 'Show the shortcuts'],
  ],
  'Go to': railEntries.flatMap(({ key, label }) => (key ? [[`G then ${key}`, label] as const] : [])),
  Writing: [
    ['Ctrl+B', 'Bold'],
    ['Ctrl+I', 'Italic'],
    ['Ctrl+G', 'GM only'],
    ['Ctrl+Shift+G', 'Black out'],
    ['Ctrl+Shift+E', 'Reveal the secret at the cursor'],
    ['[[', 'Link to anything'],
    ['Ctrl+Enter', 'Follow the link'],
  ],
  'Session log': [
    ['Enter', 'Add the line'],
    ['Shift+Enter', 'Add it, shared with players'],
  ],
  'Wrap-up grid': [
    ['Arrows', 'Move between boxes'],
    ['Ctrl+Enter', 'Record it all'],
  ],
  'In a fight': [
    ['Enter', 'Do it, or roll'],
    ['←', 'The option before'],
    ['→', 'The next option'],
    ['↓', 'Onto the board'],
  ],
  'Boards and maps': [
    ['Arrows', 'Move, pan, or nudge a pin'],
    ['Enter', 'Pick a place or figure'],
    ['Plus', 'Zoom a map in'],
    ['Minus', 'Zoom it out'],
  ],
  'Player window': [['F', 'Fill the screen']],
};

export const shortcutSheet = $state({ isOpen: false });

export function showShortcuts(): void {
  shortcutSheet.isOpen = true;
}

host.onHelp?.(showShortcuts);
