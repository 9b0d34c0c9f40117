import { isolateHistory } from '@codemirror/commands';
import { StateField, type EditorState, type Range } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { createElement, Eye } from 'lucide';
import { secretLabel, secretsIn, secretsWithin, type Secret } from '#shared/markdown/secrets.ts';
import { toast } from '../../toasts.svelte.ts';
import { drawnAs, drawnBefore, element, hidden, isBeingEdited, shownAs } from './drawing.ts';
import { eachLine } from './formatting.ts';

const wash = Decoration.mark({ class: 'secret', inclusiveStart: true });

function allIn(source: string): Secret[] {
  return secretsIn(source).flatMap((secret) => [secret, ...secretsWithin(source, secret)]);
}

/** Found by the same code that hides them from players, so what is marked is exactly what is hidden. */
export const secrets = StateField.define<Secret[]>({
  create: ({ doc }) => allIn(doc.toString()),
  update: (value, { docChanged, newDoc }) => (docChanged ? allIn(newDoc.toString()) : value),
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

function reveal(view: EditorView, secret: Secret | undefined): void {
  if (!secret) return toast('The cursor is not in anything hidden.');
  view.focus();
  view.dispatch({ changes: secret.reveal, annotations: isolateHistory.of('full') });
  toast('Revealed. Ctrl+Z hides it again.');
}

/** Reveals the innermost secret at a place. */
export function revealAt(view: EditorView, at: number): void {
  reveal(
    view,
    view.state.field(secrets).findLast(({ kind, from, to }) => kind !== 'revealed' && from <= at && at <= to),
  );
}

/** It goes inside something that is drawn where its secret starts. */
function revealButton(view: EditorView, drawn: HTMLElement, content: string | Element): HTMLElement {
  const title = 'Show this to players (Ctrl+Shift+E)';
  const button = element('button', {
    type: 'button',
    className: 'reveal',
    ariaLabel: 'Reveal',
    title,
    tabIndex: -1,
  });
  button.append(content);
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = () => revealAt(view, view.posAtDOM(drawn));
  return button;
}

function ownLabel(label: string): Decoration {
  return drawnAs(`secret ${label}`, (view) => {
    const drawn = element('span', { className: 'secret-label' });
    drawn.append(revealButton(view, drawn, createElement(Eye, { width: 13, height: 13 })), label);
    return drawn;
  });
}

/** A mark that does not explain itself stays as it was written, under its reason. */
function reason({ why, block, closed }: Secret): Decoration {
  const text = `GM only${closed ? '' : ', to the end'}, because ${why}.`;
  return drawnBefore(`${block} ${text}`, (view) => {
    const drawn = element('span', { className: block ? 'secret-reason whole-line' : 'secret-reason' });
    drawn.append(text, revealButton(view, drawn, 'Reveal'));
    return drawn;
  });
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
  const start = ownLabel(secretLabel(secret) + (end < line.to ? ' · ' : '')).range(from + opening.index, end);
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
