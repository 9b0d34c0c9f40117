import { isolateHistory } from '@codemirror/commands';
import { StateField, type EditorState, type Range } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { allSecretsIn } from '#shared/markdown/cover.ts';
import { secretLabel, type Secret } from '#shared/markdown/secrets.ts';
import { toast } from '../../toasts.svelte.ts';
import { drawnAs, drawnBefore, element, hidden, isBeingEdited, shownAs } from './drawing.ts';
import { eachLine } from './formatting.ts';

const wash = Decoration.mark({ class: 'secret', inclusiveStart: true });

/** Found by the same code that hides them from players, so what is marked is exactly what is hidden. */
export const secrets = StateField.define<Secret[]>({
  create: ({ doc }) => allSecretsIn(doc.toString()),
  update: (value, { docChanged, newDoc }) => (docChanged ? allSecretsIn(newDoc.toString()) : value),
  provide: (field) => EditorView.outerDecorations.from(field, washes),
});

function washes(all: Secret[]): DecorationSet {
  return Decoration.set(
    all
      .filter(({ block, kind }) => !block && kind !== 'revealed')
      .map(({ from, to }) => wash.range(from, to)),
    true,
  );
}

/** Reveals the innermost secret at a place. */
export function revealAt(view: EditorView, at: number): void {
  const secret = view.state
    .field(secrets)
    .findLast(({ kind, from, to }) => kind !== 'revealed' && from <= at && at <= to);
  if (!secret) return toast('The cursor is not in anything hidden.');
  view.focus();
  view.dispatch({ changes: secret.reveal, annotations: isolateHistory.of('full'), filter: false });
  toast('Revealed. Ctrl+Z hides it again.');
}

/** Some words and the Reveal button, for the secret that starts `offset` characters after where they are drawn. */
export function revealer(view: EditorView, words: string, className: string, offset = 0): HTMLElement {
  const title = 'Show this to players (Ctrl+Shift+E)';
  const button = element('button', {
    type: 'button',
    className: 'reveal',
    textContent: 'Reveal',
    title,
    tabIndex: -1,
  });
  const drawn = element('span', { className });
  button.onmousedown = (event) => event.preventDefault();
  // The second click of a double click may land on the next secret's button.
  button.onclick = ({ detail }) => detail < 2 && revealAt(view, view.posAtDOM(drawn) + offset);
  drawn.append(words, button);
  return drawn;
}

export function reasonFor({ why, closed }: Secret): string {
  return `GM only${closed ? '' : ', to the end'}, because ${why}.`;
}

/** A mark that does not explain itself stays as it was written, after its reason. */
function reason(secret: Secret): Decoration {
  const [words, className] = [reasonFor(secret), secret.block ? 'secret-reason whole-line' : 'secret-reason'];
  return drawnBefore(className + words, (view) => revealer(view, words, className));
}

function markers(state: EditorState, secret: Secret): Range<Decoration>[] {
  const { kind, mark, from, to, block, closed, inner } = secret;
  if (mark === 'column' && secret.reveal.from !== from) return [];
  if (mark !== 'own' || !closed) return [reason(secret).range(from)];
  const line = state.doc.lineAt(from);
  const opening = /\[![^\]]*\][+-]? *|%%|\{\{|<!--/.exec(state.sliceDoc(from, Math.min(line.to, from + 600)));
  if (!opening || isBeingEdited(state, from, block ? line.to : to)) return [];
  if (kind === 'revealed') return [shownAs(secretLabel(secret), 'secret-reason').range(from, to)];
  const end = from + opening.index + opening[0].length;
  const label = secretLabel(secret);
  const start = drawnAs(label, (view) => revealer(view, label, 'secret-label')).range(
    from + opening.index,
    end,
  );
  return block ? [start] : [start, hidden.range(end + inner.length, to)];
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
