import type { Step } from '#shared/history.ts';
import type { Report } from '#shared/report.ts';
import type { DraftKey } from '../api/draft.svelte.ts';

interface Wording {
  title: string;
  message?: string;
  /** What going ahead would change. */
  report?: Report;
  /** The steps that going ahead would undo or redo. */
  steps?: Step[];
  /** The word on the button. */
  confirm: string;
  initial?: string;
  suggestions?: string[];
}

/** With no `label` there is nothing to type, and going ahead gives empty text. What is typed is a draft, under `key`. */
export type Question = Wording & ({ label: string; key: DraftKey } | { label?: never; key?: never });

let open = $state.raw<(Question & { answer: (text: string | undefined) => void }) | null>(null);

export function openQuestion(): typeof open {
  return open;
}

/** Asks for one line of text in a dialog. Gives undefined if the GM cancels. */
export function askForText(question: Question): Promise<string | undefined> {
  open?.answer(undefined);
  return new Promise((resolve) => {
    open = {
      ...question,
      answer(text) {
        open = null;
        resolve(text);
      },
    };
  });
}
