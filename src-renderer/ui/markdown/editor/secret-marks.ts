import { StateField, type EditorState, type Range } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { secretLabel, secretsIn, type Secret } from '#shared/markdown/secrets.ts';
import { hidden, isBeingEdited, shownAs } from './drawing.ts';
import { eachLine } from './formatting.ts';

const wash = Decoration.mark({ class: 'secret', inclusiveStart: true });

/** Found by the same code that hides them from players, so what is marked is exactly what is hidden. */
export const secrets = StateField.define<Secret[]>({
  create: ({ doc }) => secretsIn(doc.toString()),
  update: (value, { docChanged, newDoc }) => (docChanged ? secretsIn(newDoc.toString()) : value),
  provide: (field) => EditorView.outerDecorations.from(field, washes),
});

function washes(all: Secret[]): DecorationSet {
  return Decoration.set(all.filter(({ block }) => !block).map(({ from, to }) => wash.range(from, to)));
}

function markers(state: EditorState, secret: Secret): Range<Decoration>[] {
  const { from, to, block, closed, inner } = secret;
  const line = state.doc.lineAt(from);
  const opening = /\[![^\]]*\][+-]? *|%%|\{\{|<!--/.exec(state.sliceDoc(from, line.to));
  if (!opening || isBeingEdited(state, from, block ? line.to : to)) return [];
  const end = from + opening.index + opening[0].length;
  const label = secretLabel(secret) + (closed ? '' : ', to the end') + (end < line.to ? ' · ' : '');
  const start = shownAs(label, 'secret-label').range(from + opening.index, end);
  return closed && !block ? [start, hidden.range(end + inner.length, to)] : [start];
}

export function secretMarks(state: EditorState, start: number, end: number): Range<Decoration>[] {
  return state
    .field(secrets)
    .filter(({ from, to }) => to >= start && from <= end)
    .flatMap((secret) => [
      ...markers(state, secret),
      ...(secret.block
        ? eachLine(state, Math.max(secret.from, start), Math.min(secret.to, end), 'secret-line')
        : []),
    ]);
}
