import { EditorState, StateEffect, StateField, Transaction, type TransactionSpec } from '@codemirror/state';
import type { Cover } from '#shared/markdown/cover.ts';
import { guardedIn, keepingHidden, stillGuarded } from '#shared/markdown/guard.ts';
import type { Edit } from '#shared/markdown/secrets.ts';

/** Stands in for a change that was not made, because it would have uncovered a secret. */
export const refused = StateEffect.define();

function editsOf({ changes }: Transaction): Edit[] {
  const edits: Edit[] = [];
  changes.iterChanges((from, to, _, __, text) => edits.push({ from, to, insert: text.toString() }));
  return edits;
}

function isPaste(transaction: Transaction): boolean {
  return ['input.paste', 'input.drop', 'move.drop'].some((event) => transaction.isUserEvent(event));
}

/** What was hidden when this run of typing began. Any other change ends the run, and so does moving the cursor. */
const run: StateField<Cover | null> = StateField.define<Cover | null>({
  create: () => null,
  update(value, transaction) {
    const { docChanged, startState, newSelection } = transaction;
    if (!docChanged) return newSelection.eq(startState.selection) ? value : null;
    const isTyped = transaction.isUserEvent('input') || transaction.isUserEvent('delete');
    if (!isTyped || isPaste(transaction)) return null;
    return stillGuarded(guardedAt(startState), startState.doc.toString(), editsOf(transaction));
  },
});

function guardedAt(state: EditorState): Cover {
  return state.field(run) ?? guardedIn(state.doc.toString());
}

/** The cursor steps over a marker that cannot be deleted yet, so that a held key goes on to the text inside. */
function refusal({ startState }: Transaction, [edit]: Edit[]): TransactionSpec {
  const effects = refused.of(null);
  const { empty, head } = startState.selection.main;
  if (!edit || edit.insert || !empty || !/^[%{}]$/.test(startState.sliceDoc(edit.from, edit.to)))
    return { effects };
  return { effects, selection: { anchor: head === edit.to ? edit.from : edit.to } };
}

const filter = EditorState.transactionFilter.of((transaction) => {
  const { docChanged, startState } = transaction;
  if (!docChanged || transaction.annotation(Transaction.remote)) return transaction;
  const edits = editsOf(transaction);
  const changes = keepingHidden(
    guardedAt(startState),
    startState.doc.toString(),
    edits,
    isPaste(transaction),
  );
  if (!changes) return refusal(transaction, edits);
  return changes.length > 0 ? [transaction, { changes, sequential: true }] : transaction;
});

/** No change uncovers hidden text: it is mended or refused. Reveal and undo go past, with `filter: false`. */
export const guard = [run, filter];
