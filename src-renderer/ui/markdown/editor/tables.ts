import { syntaxTree } from '@codemirror/language';
import { StateField, type EditorState } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { mount, unmount } from 'svelte';
import { secretsIn } from '#shared/markdown/secrets.ts';
import MarkdownText from '../MarkdownText.svelte';
import { element, isBeingEdited } from './drawing.ts';
import { reasonFor, revealer, secrets } from './secret-marks.ts';

const mounted = new WeakMap<HTMLElement, Record<string, unknown>>();

class DrawnTable extends WidgetType {
  readonly text: string;
  /** Why each of its GM-only columns is so, and where in the text it starts. */
  readonly #reasons: [words: string, offset: number][];

  constructor(text: string) {
    super();
    this.text = text;
    this.#reasons = secretsIn(text)
      .filter(({ mark, from, reveal }) => mark === 'column' && reveal.from === from)
      .map((secret) => [reasonFor(secret), secret.from]);
  }

  override eq(other: DrawnTable): boolean {
    return other.text === this.text;
  }

  toDOM(view: EditorView): HTMLElement {
    const target = element('div', { className: 'drawn-table' });
    target.onmousedown = (event) => {
      if ((event.target as Element).closest('a, button')) return;
      event.preventDefault();
      view.focus();
      view.dispatch({ selection: { anchor: view.posAtDOM(target) } });
    };
    for (const [words, offset] of this.#reasons)
      target.append(revealer(view, words, 'secret-reason', offset));
    mounted.set(target, mount(MarkdownText, { target, props: { text: this.text } }));
    return target;
  }

  override destroy(target: HTMLElement): void {
    void unmount(mounted.get(target) ?? {});
  }
}

function drawTables(state: EditorState): DecorationSet {
  // A table that a secret runs into stays as text, where its marking shows.
  const isCrossed = (at: number): boolean =>
    state.field(secrets).some(({ from, to }) => from < at && at < to);
  return Decoration.set(
    syntaxTree(state)
      .topNode.getChildren('Table')
      .filter(({ from, to }) => !isBeingEdited(state, from - 1, to + 1) && !isCrossed(from) && !isCrossed(to))
      .map(({ from, to }) =>
        Decoration.replace({ widget: new DrawnTable(state.sliceDoc(from, to)), block: true }).range(from, to),
      ),
  );
}

/** A table is drawn as a table until the cursor comes to it. */
export const tables = StateField.define<DecorationSet>({
  create: drawTables,
  update: (_, { state }) => drawTables(state),
  provide: (field) => EditorView.decorations.from(field),
});
