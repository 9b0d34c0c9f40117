import type { Report } from '#shared/report.ts';
import type { EndpointName, InputOf, ResultOf } from '#main/api/table.ts';
import { askForText } from '../ui/question.svelte.ts';
import { toast } from '../ui/toasts.svelte.ts';
import { flushTyping } from './autosave.svelte.ts';
import { once } from './bounce.ts';
import { sendShown } from './connection.svelte.ts';

interface Held {
  kind: string;
  error: string;
  report: Report;
}

/** Shows what a command was held up for. Gives what to add to its input, or undefined if the GM thinks better of it. */
async function consent({ kind, error, report }: Held): Promise<{ override?: string } | undefined> {
  if (kind === 'effects') {
    const answer = await askForText({
      title: 'Before you go ahead',
      message: error,
      report,
      confirm: 'Go ahead',
    });
    return answer === undefined ? undefined : {};
  }
  const override = await askForText({
    title: 'The rules say no',
    message: `${error} You have the last word: give a reason to go ahead, and it stays flagged.`,
    report: { ...report, warnings: [] },
    label: 'Reason',
    confirm: 'Override',
  });
  return override === undefined ? undefined : { override };
}

/**
 * Does something that the GM asked for, once all typing is saved. A refusal is shown and gives undefined. Effects
 * beyond the button, and rules that stand in the way, are put to the GM first. A command is announced with an Undo
 * button, unless `quiet`.
 */
export async function run<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  { quiet = false, shown = [] as string[] } = {},
): Promise<ResultOf<Name> | undefined> {
  const reply = await once([name, input], () => flushTyping().then(() => sendShown(name, input, shown)));
  if (!reply) return undefined;
  if (reply.ok) {
    if (reply.step) toast(quiet ? null : reply.step, { action: { label: 'Undo', run: undo } });
    return reply.result;
  }
  if (!reply.report) {
    toast(reply.error, { problem: reply.kind !== 'cancelled' });
    return undefined;
  }
  const added = await consent({ ...reply, report: reply.report });
  return (
    added && run(name, { ...(input as object), ...added } as InputOf<Name>, { quiet, shown: reply.shown })
  );
}

export async function undo(): Promise<void> {
  const step = await run('history/undo', {});
  if (step) toast(`Undone: ${step.label}`, { action: { label: 'Redo', run: redo } });
}

export async function redo(): Promise<void> {
  const step = await run('history/redo', {});
  if (step) toast(`Redone: ${step.label}`, { action: { label: 'Undo', run: undo } });
}
