import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { StateEffect, StateField, type EditorState, type Range } from '@codemirror/state';
import { Decoration, type EditorView } from '@codemirror/view';
import type { ResultOf } from '#main/api/table.ts';
import {
  linkWording,
  pictureIn,
  splitTarget,
  wikiLinksIn,
  type WikiLink,
} from '#shared/markdown/wiki-links.ts';
import { ask } from '#renderer/api/connection.svelte.ts';
import { run } from '#renderer/api/run.svelte.ts';
import { go } from '#renderer/app/route.svelte.ts';
import { pictureUrl } from '../../pictures.ts';
import { drawnAs, element, isBeingEdited } from './drawing.ts';

export type Resolutions = ResultOf<'links/resolve'>;

export const setResolutions = StateEffect.define<Resolutions>();

export const resolutions = StateField.define<Map<string, Resolutions[number]['to']>>({
  create: () => new Map(),
  update(value, { effects }) {
    const news = effects.findLast((effect) => effect.is(setResolutions))?.value as Resolutions | undefined;
    return news ? new Map(news.map(({ target, to }) => [target, to])) : value;
  },
});

const address = Decoration.mark({ class: 'address' });

async function createNote(target: string): Promise<void> {
  const note = await run('notes/create', { name: splitTarget(target).path });
  if (note) go(`#/notebook/${note.id}`);
}

function drawLink(state: EditorState, link: WikiLink): Decoration {
  const picture = pictureIn(link);
  if (picture) {
    const { hash, alt, width } = picture;
    return drawnAs(JSON.stringify(picture), (view) =>
      element('img', {
        src: pictureUrl(hash),
        alt,
        onload: () => view.requestMeasure(),
        ...(width && { width }),
      }),
    );
  }
  const to = state.field(resolutions).get(link.target);
  const textContent = linkWording(link);
  return drawnAs(JSON.stringify([textContent, link.target, to ?? String(to)]), () => {
    if (to === undefined) return element('span', { textContent, className: 'address' });
    if (to === null) {
      const title = 'Nothing has this name yet. Click to start a note.';
      return element('button', {
        textContent,
        title,
        type: 'button',
        className: 'dangling',
        tabIndex: -1,
        onclick: () => createNote(link.target),
      });
    }
    const anchor = element('a', { textContent, className: 'wiki-link', href: `#${to.route}` });
    Object.assign(anchor.dataset, { kind: to.kind, id: to.id });
    return anchor;
  });
}

export function linkMarks(state: EditorState, start: number, end: number): Range<Decoration>[] {
  return wikiLinksIn(state.sliceDoc(start, end)).map((link) => {
    const [from, to] = [start + link.from, start + link.to];
    // A cursor that merely touches a link leaves it drawn, so that a pasted picture shows at once.
    return (isBeingEdited(state, from + 1, to - 1) ? address : drawLink(state, link)).range(from, to);
  });
}

/** Opens the link that the cursor is in or beside. */
export function followLink({ state }: EditorView): boolean {
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const link = wikiLinksIn(line.text).find(
    ({ from, to }) => line.from + from <= head && head <= line.from + to,
  );
  if (!link || link.embed) return false;
  const to = state.field(resolutions).get(link.target);
  if (to) go(`#${to.route}`);
  else if (to === null) void createNote(link.target);
  return true;
}

function completion(label: string, detail: string, target: string): Completion {
  return {
    label,
    detail,
    apply(view, _, from, to) {
      const rest = /^[^[\]\n|]*(\]\]|(?=\|.*\]\]))/.exec(view.state.sliceDoc(to, to + 600));
      const insert = rest?.[1] === '' ? target : `${target}]]`;
      view.dispatch({
        changes: { from, to: to + (rest?.[0].length ?? 0), insert },
        selection: { anchor: from + insert.length },
        userEvent: 'input.complete',
      });
    },
  };
}

export async function completeLink(context: CompletionContext): Promise<CompletionResult | null> {
  const started = context.matchBefore(/\[\[[^[\]|#]{0,100}/);
  if (!started) return null;
  const reply = await ask('links/complete', { text: started.text.slice(2), limit: 7 });
  if (!reply.ok) return null;
  const options = reply.result.map(({ name, noun, target }) => completion(name, noun, target));
  return { from: started.from + 2, filter: false, options };
}
