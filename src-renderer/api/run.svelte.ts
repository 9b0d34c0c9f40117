import type { EndpointName, InputOf, ResultOf } from '#main/api/table.ts';
import { askForText } from '../ui/question.svelte.ts';
import { toast } from '../ui/toasts.svelte.ts';
import { flushTyping } from './autosave.svelte.ts';
import { once } from './bounce.ts';
import { send } from './connection.svelte.ts';

/**
 * Does something that the GM asked for, once all typing is saved. A refusal is shown and gives undefined; one
 * by a rule first offers the override. A command is announced with an Undo button, unless `quiet`.
 */
export async function run<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  { quiet = false } = {},
): Promise<ResultOf<Name> | undefined> {
  const reply = await once([name, input], () => flushTyping().then(() => send(name, input)));
  if (!reply) return undefined;
  if (reply.ok) {
    if (reply.step) toast(quiet ? null : reply.step, { action: { label: 'Undo', run: undo } });
    return reply.result;
  }
  if (reply.kind !== 'rule') {
    toast(reply.error, { problem: reply.kind !== 'cancelled' });
    return undefined;
  }
  const override = await askForText({
    title: 'The rules say no',
    message: `${reply.error} You have the last word: give a reason to go ahead, and it stays flagged.`,
    label: 'Reason',
    confirm: 'Override',
  });
  return override === undefined
    ? undefined
    : run(name, { ...(input as object), override } as InputOf<Name>, { quiet });
}

export async function undo(): Promise<void> {
  const step = await run('history/undo', {});
  if (step) toast(`Undone: ${step.label}`, { action: { label: 'Redo', run: redo } });
}

export async function redo(): Promise<void> {
  const step = await run('history/redo', {});
  if (step) toast(`Redone: ${step.label}`, { action: { label: 'Undo', run: undo } });
}
