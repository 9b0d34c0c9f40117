import { draft, type Draft } from '#renderer/api/draft.svelte.ts';
import { run } from '#renderer/api/run.svelte.ts';

interface LogLine {
  form: Draft & { text: string };
  enter: (how?: { shared?: boolean; quiet?: boolean }) => Promise<void>;
}

/** The line that is being written for a session's log. It is the same line on every tab that has a box for it. */
export function logLine(sessionId: () => number): LogLine {
  const form = draft(
    () => ['log-line', sessionId()],
    () => ({ text: '' }),
  );
  return {
    form,
    async enter({ shared = false, quiet = false } = {}) {
      const { text } = form;
      if (!text.trim()) return;
      // The box is emptied at once, because the next line may begin before this one is in.
      form.text = '';
      if (!(await run('log/add', { sessionId: sessionId(), text, shared }, { quiet })))
        form.text = `${text} ${form.text}`.trim();
    },
  };
}
