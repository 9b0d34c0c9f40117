import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, placeholder, type DecorationSet } from '@codemirror/view';
import { toast } from '../../toasts.svelte.ts';
import { actions, insertPictures, type ActionName } from './actions.ts';
import { focused } from './drawing.ts';
import { formatting } from './formatting.ts';
import { guard, refused } from './guard.ts';
import {
  completeLink,
  followLink,
  linkMarks,
  resolutions,
  setResolutions,
  type Resolutions,
} from './links.ts';
import { secretMarks, secrets } from './secret-marks.ts';
import { tables } from './tables.ts';
import './editor.css';

export interface Editor {
  /** Shows a text that was changed somewhere else, leaving the cursor where it is. */
  show(text: string): void;
  resolve(links: Resolutions): void;
  act(name: ActionName): void;
  destroy(): void;
}

interface Options {
  parent: HTMLElement;
  text: string;
  label: string;
  hint: string;
  focus: boolean;
  ontype: (text: string) => void;
  onblur: () => void;
}

const SHORTCUTS: Record<string, ActionName> = {
  'Mod-b': 'bold',
  'Mod-i': 'italic',
  'Mod-g': 'secret',
  'Mod-Shift-g': 'redact',
  'Mod-Shift-e': 'reveal',
};

function decorate({ state, viewport: { from, to } }: EditorView): DecorationSet {
  return Decoration.set(
    [formatting, secretMarks, linkMarks].flatMap((marks) => marks(state, from, to)),
    true,
  );
}

function takePictures(view: EditorView, transfer: DataTransfer | null): boolean {
  // A word processor offers a picture of the text beside the text itself.
  if (!transfer?.files.length || transfer.types.includes('text/rtf')) return false;
  void insertPictures(view, [...transfer.files]);
  return true;
}

/** The one stretch in which two texts differ. */
function difference(old: string, next: string): { from: number; to: number; insert: string } {
  let from = 0;
  while (from < old.length && old[from] === next[from]) from++;
  let same = 0;
  while (same < Math.min(old.length, next.length) - from && old.at(-same - 1) === next.at(-same - 1)) same++;
  return { from, to: old.length - same, insert: next.slice(from, next.length - same) };
}

export function createEditor({ parent, text, label, hint, focus, ontype, onblur }: Options): Editor {
  let shown = text;
  const view: EditorView = new EditorView({
    doc: text,
    extensions: [
      [markdownLanguage, history(), EditorView.lineWrapping, hint ? placeholder(hint) : []],
      [focused, secrets, guard, resolutions, tables, EditorView.decorations.of(decorate)],
      autocompletion({ override: [completeLink], icons: false, activateOnTypingDelay: 30 }),
      keymap.of([
        ...Object.entries(SHORTCUTS).map(([key, name]) => ({ key, run: () => (actions[name](view), true) })),
        { key: 'Mod-Enter', run: followLink },
        { key: 'Tab', run: acceptCompletion },
        ...markdownKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ 'aria-label': label, spellcheck: 'true' }),
      EditorView.domEventHandlers({
        // Removing the editor blurs it too, in the middle of a redraw, when no state may change.
        blur: () => queueMicrotask(onblur),
        paste: (event) => takePictures(view, event.clipboardData),
        drop(event) {
          if (!event.dataTransfer?.files.length) return false;
          view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
          return takePictures(view, event.dataTransfer);
        },
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const typed = transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote));
        if (typed) ontype((shown = state.doc.toString()));
        if (transactions.some(({ effects }) => effects.some((effect) => effect.is(refused))))
          toast('That would show hidden text to players, so nothing was changed. To show it, use Reveal.');
      }),
    ],
  });
  // Making an editor lays the page out if it has changed, so a screen's editors are all made before any is added.
  queueMicrotask(() => {
    parent.append(view.dom);
    if (focus) view.focus();
  });

  return {
    show(next) {
      if (next === shown) return;
      shown = next;
      view.dispatch({
        changes: difference(view.state.doc.toString(), view.state.toText(next).toString()),
        annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
      });
    },
    resolve: (links) => view.dispatch({ effects: setResolutions.of(links) }),
    act(name) {
      view.focus();
      actions[name](view);
    },
    destroy: () => view.destroy(),
  };
}
