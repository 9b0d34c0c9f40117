import type { EditorState } from '@codemirror/state';
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';

const setFocus = StateEffect.define<boolean>();

export const focused = StateField.define<boolean>({
  create: () => false,
  update: (value, { effects }) => effects.findLast((effect) => effect.is(setFocus))?.value ?? value,
  provide: () => EditorView.focusChangeEffect.of((_, focusing) => setFocus.of(focusing)),
});

/** Markup shows only where the cursor is. Everywhere else the text reads as formatted. */
export function isBeingEdited(state: EditorState, from: number, to: number): boolean {
  return state.field(focused) && state.selection.ranges.some((range) => range.from <= to && range.to >= from);
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** Something drawn in place of markup. Two with the same key look the same. */
class Drawn extends WidgetType {
  readonly key: string;
  readonly #draw: (view: EditorView) => HTMLElement;

  constructor(key: string, draw: (view: EditorView) => HTMLElement) {
    super();
    this.key = key;
    this.#draw = draw;
  }

  override eq(other: Drawn): boolean {
    return other.key === this.key;
  }

  override ignoreEvent({ target }: Event): boolean {
    return target instanceof Element && target.closest('a, button') !== null;
  }

  toDOM(view: EditorView): HTMLElement {
    return this.#draw(view);
  }
}

export function drawnAs(key: string, draw: (view: EditorView) => HTMLElement): Decoration {
  return Decoration.replace({ widget: new Drawn(key, draw) });
}

export function drawnBefore(key: string, draw: (view: EditorView) => HTMLElement): Decoration {
  return Decoration.widget({ widget: new Drawn(key, draw), side: -1 });
}

export function shownAs(textContent: string, className: string): Decoration {
  return drawnAs(`${className} ${textContent}`, () => element('span', { textContent, className }));
}

export const hidden: Decoration = Decoration.replace({});
