import { syntaxTree } from '@codemirror/language';
import type { EditorState, Range } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import { drawnAs, element, hidden, isBeingEdited, shownAs } from './drawing.ts';

const MARKS: Record<string, Decoration> = {
  StrongEmphasis: Decoration.mark({ tagName: 'strong' }),
  Emphasis: Decoration.mark({ tagName: 'em' }),
  Strikethrough: Decoration.mark({ tagName: 'del' }),
  InlineCode: Decoration.mark({ class: 'code' }),
};
const LINES: Record<string, string> = { Blockquote: 'quote', FencedCode: 'code', Table: 'code' };
const PAIRED = new Set(['EmphasisMark', 'StrikethroughMark', 'CodeMark']);
const address = Decoration.mark({ class: 'address' });
const markup = Decoration.mark({ class: 'markup' });

function taskBox(isDone: boolean): Decoration {
  return drawnAs(`task ${isDone}`, (view) => {
    const label = isDone ? 'Mark as not done' : 'Mark as done';
    const box = element('button', { type: 'button', className: 'task', ariaLabel: label, tabIndex: -1 });
    box.textContent = isDone ? '☑' : '☐';
    box.onclick = () => {
      const from = view.posAtDOM(box) + 1;
      view.dispatch({ changes: { from, to: from + 1, insert: isDone ? ' ' : 'x' } });
    };
    return box;
  });
}

export function eachLine(
  state: EditorState,
  from: number,
  to: number,
  className: string,
): Range<Decoration>[] {
  const first = state.doc.lineAt(from).number;
  const decoration = Decoration.line({ class: className });
  return Array.from({ length: state.doc.lineAt(to).number - first + 1 }, (_, at) =>
    decoration.range(state.doc.line(first + at).from),
  );
}

/** Headings, emphasis, quotes, lists and rules, between two positions. */
export function formatting(state: EditorState, start: number, end: number): Range<Decoration>[] {
  const ranges: Range<Decoration>[] = [];
  const put = (decoration: Decoration, from: number, to: number): unknown =>
    from < to && ranges.push(decoration.range(from, to));

  syntaxTree(state).iterate({
    from: start,
    to: end,
    enter({ name, from, to, node }) {
      const line = state.doc.lineAt(from);
      const onLine = isBeingEdited(state, line.from, line.to);
      const depth = /Heading(\d)$/.exec(name)?.[1];
      const lineClass = depth ? `heading-${depth}` : LINES[name];
      const mark = MARKS[name];
      if (lineClass) ranges.push(...eachLine(state, Math.max(from, start), Math.min(to, end), lineClass));
      else if (mark) put(mark, from, to);
      else if (PAIRED.has(name)) {
        put(
          isBeingEdited(state, node.parent?.from ?? from, node.parent?.to ?? to) ? markup : hidden,
          from,
          to,
        );
      } else if (name === 'HeaderMark' || name === 'QuoteMark') {
        put(onLine ? markup : hidden, from, state.sliceDoc(to, to + 1) === ' ' ? to + 1 : to);
      } else if (name === 'ListMark' && to - from === 1)
        put(onLine ? markup : node.nextSibling?.name === 'Task' ? hidden : shownAs('• ', 'markup'), from, to);
      else if (name === 'TaskMarker' && !onLine) {
        put(taskBox(state.sliceDoc(from, to) !== '[ ]'), from, to);
      } else if (name === 'HorizontalRule' && !onLine) put(shownAs('', 'rule'), from, to);
      else if (name === 'Link' && node.getChild('URL') && to <= line.to) {
        const labelEnd = node.getChildren('LinkMark')[1]?.from ?? to;
        const around = isBeingEdited(state, from, to) ? markup : hidden;
        put(around, from, from + 1);
        put(address, from + 1, labelEnd);
        put(around, labelEnd, to);
      }
    },
  });
  return ranges;
}
