import type { Report } from '#shared/report.ts';

export interface Question {
  title: string;
  message?: string;
  /** What going ahead would change. */
  report?: Report;
  /** With none, there is nothing to type, and going ahead gives empty text. */
  label?: string;
  /** The word on the button. */
  confirm: string;
  initial?: string;
  suggestions?: string[];
}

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
