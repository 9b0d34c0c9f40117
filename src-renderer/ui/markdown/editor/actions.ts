import { startCompletion } from '@codemirror/autocomplete';
import { EditorSelection } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { marking } from '#shared/markdown/marking.ts';
import { addPicture, choosePicture } from '../../pictures.ts';
import { toast } from '../../toasts.svelte.ts';
import { revealAt } from './secret-marks.ts';

type Action = (view: EditorView) => void;

/** Hides the selection, which then is the text between the new markers. It never takes markers off. */
function hide(kind: 'gm' | 'redaction'): Action {
  return (view) => {
    const { from, to } = view.state.selection.main;
    const edits = marking(view.state.doc.toString(), from, to, kind);
    const [first, last] = [edits[0], edits.at(-1)];
    if (!first || !last) return toast('That is hidden already. To show it to players, use Reveal.');
    const changes = view.state.changes(edits);
    const head = changes.mapPos(last.to, 1) - last.insert.length;
    view.dispatch({ changes, selection: { anchor: first.from + first.insert.length, head } });
  };
}

/** Puts markers around the selection, or takes them off if they are there. */
function wrap(open: string, close = open): Action {
  return (view) =>
    view.dispatch(
      view.state.changeByRange(({ from, to }) => {
        const outer = {
          from: Math.max(from - open.length, 0),
          to: Math.min(to + close.length, view.state.doc.length),
        };
        const text = view.state.sliceDoc(from, to);
        const isWrapped = view.state.sliceDoc(outer.from, outer.to) === open + text + close;
        const shift = isWrapped ? -open.length : open.length;
        return {
          changes: isWrapped
            ? [
                { from: outer.from, to: from },
                { from: to, to: outer.to },
              ]
            : [
                { from, insert: open },
                { from: to, insert: close },
              ],
          range: EditorSelection.range(from + shift, to + shift),
        };
      }),
    );
}

/** Starts each selected line with a marker, or takes it off if they all have it. */
function prefix(marker: string): Action {
  return (view) => {
    const { doc, selection } = view.state;
    const [first, last] = [doc.lineAt(selection.main.from).number, doc.lineAt(selection.main.to).number];
    const lines = Array.from({ length: last - first + 1 }, (_, at) => doc.line(first + at));
    const allHaveIt = lines.every(({ text }) => text.startsWith(marker));
    const changes = view.state.changes(
      lines.map(({ from }) => (allHaveIt ? { from, to: from + marker.length } : { from, insert: marker })),
    );
    view.dispatch({ changes, selection: selection.map(changes, 1) });
  };
}

/** Adds a block after the current line, with one of its words selected to be typed over. */
function insertBlock(block: string, selected: string): Action {
  return (view) => {
    const line = view.state.doc.lineAt(view.state.selection.main.to);
    const insert = `\n${line.length > 0 ? '\n' : ''}${block}\n`;
    const anchor = line.to + insert.indexOf(selected);
    view.dispatch({
      changes: { from: line.to, insert },
      selection: { anchor, head: anchor + selected.length },
    });
  };
}

/** The selected lines become a block for one player, whose name is left to type. */
function forOnePlayer(view: EditorView): void {
  const { doc, selection } = view.state;
  const [first, last] = [doc.lineAt(selection.main.from), doc.lineAt(selection.main.to)];
  const header = '> [!for Name]\n';
  const quotes = Array.from({ length: last.number - first.number + 1 }, (_, at) => ({
    from: doc.line(first.number + at).from,
    insert: '> ',
  }));
  const anchor = first.from + header.indexOf('Name');
  view.dispatch({
    changes: [{ from: first.from, insert: header }, ...quotes, { from: last.to, insert: '\n' }],
    selection: { anchor, head: anchor + 'Name'.length },
  });
}

export async function insertPictures(view: EditorView, files: Iterable<File>): Promise<void> {
  for (const file of files) {
    const hash = await addPicture(file);
    // A file's name is left out: it may say more than the picture does.
    if (hash) view.dispatch(view.state.replaceSelection(`![[${hash}]]`));
  }
}

export const actions = {
  bold: wrap('**'),
  italic: wrap('_'),
  heading: prefix('## '),
  list: prefix('- '),
  quote: prefix('> '),
  table: insertBlock('| Heading | Heading |\n| --- | --- |\n|  |  |', 'Heading'),
  link(view: EditorView): void {
    wrap('[[', ']]')(view);
    startCompletion(view);
  },
  picture: (view: EditorView): void =>
    void choosePicture().then((file) => insertPictures(view, file ? [file] : [])),
  secret: hide('gm'),
  redact: hide('redaction'),
  reveal: (view: EditorView): void => revealAt(view, view.state.selection.main.from),
  forOnePlayer,
};
export type ActionName = keyof typeof actions;
