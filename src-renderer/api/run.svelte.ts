import type { Report } from '#shared/report.ts';
import type { EndpointName, InputOf, ResultOf } from '#main/api/table.ts';
import type { Step } from '#shared/history.ts';
import type { Reply } from '#shared/protocol.ts';
import { revisionOf } from '#shared/revision.ts';
import { counted } from '#shared/wording.ts';
import { askForText } from '../ui/question.svelte.ts';
import { toast } from '../ui/toasts.svelte.ts';
import type { Edit } from './autosave.svelte.ts';
import { once } from './bounce.ts';
import { sendShown } from './connection.svelte.ts';
import { flushTyping } from './unsaved.ts';

interface Held {
  kind: string;
  error: string;
  report: Report;
}

/** Shows what a command was held up for. Gives what to add to its input, or undefined if the GM thinks better of it. */
async function consent(
  { kind, error, report }: Held,
  call: string,
): Promise<{ override?: string } | undefined> {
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
    key: ['override', call],
    confirm: 'Override',
  });
  return override === undefined ? undefined : { override };
}

type Success<Name extends EndpointName> = Extract<Reply<ResultOf<Name>>, { ok: true }>;

async function perform<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  shown: string[] = [],
): Promise<Success<Name> | undefined> {
  const reply = await once([name, input], () => flushTyping().then(() => sendShown(name, input, shown)));
  if (!reply || reply.ok) return reply;
  if (!reply.report) {
    toast(reply.error, { problem: reply.kind !== 'cancelled' });
    return undefined;
  }
  const added = await consent({ ...reply, report: reply.report }, revisionOf(JSON.stringify([name, input])));
  return added && perform(name, { ...(input as object), ...added } as InputOf<Name>, reply.shown);
}

/**
 * Does something that the GM asked for, once all typing is saved. A refusal is shown and gives undefined. Effects
 * beyond the button, and rules that stand in the way, are put to the GM first. A command is announced with an Undo
 * button, unless `quiet`.
 */
export async function run<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  { quiet = false } = {},
): Promise<ResultOf<Name> | undefined> {
  const reply = await perform(name, input);
  if (reply?.step) announce(quiet ? null : reply.step, 'undo', reply.stepId);
  return reply?.result;
}

/** Makes an edit at once, for a tick, a drop-down or a button. */
export async function apply(edit: Edit): Promise<void> {
  if (typeof edit === 'function') return void edit();
  const [name, input, onsend] = edit;
  const isSaved = run(name, input, { quiet: true }).then((result) => result !== undefined);
  onsend?.(isSaved);
  await isSaved;
}

const WORDS = { undo: ['Undo', 'Undone', 'redo'], redo: ['Redo', 'Redone', 'undo'] } as const;
type Direction = keyof typeof WORDS;

function announce(news: string | null, offer: Direction, id: number | undefined, along: number[] = []): void {
  toast(
    news,
    id === undefined ? {} : { action: { label: WORDS[offer][0], run: () => travel(offer, id, along) } },
  );
}

/** Asks whether to undo or redo the steps that stand in the way of the one called `label`. */
export async function agreesTo(direction: Direction, label: string, steps: Step[]): Promise<boolean> {
  const [verb, done] = WORDS[direction];
  const answer = await askForText({
    title: `${verb} “${label}”?`,
    message: `${steps.length > 1 ? 'These steps' : 'This step'} came ${direction === 'undo' ? 'after' : 'before'} it, and would be ${done.toLowerCase()} too:`,
    steps,
    confirm: `${verb} all ${steps.length + 1}`,
  });
  return answer !== undefined;
}

/** Undoes or redoes that very step: at once if no other is in its way, and otherwise if the GM agrees. */
export async function travel(direction: Direction, id: number, along: number[] = []): Promise<void> {
  const reply = await perform(`history/${direction}Step`, { id, along });
  if (!reply) return;
  const { label, inTheWay } = reply.result;
  if (inTheWay.length > 0) {
    if (await agreesTo(direction, label, inTheWay))
      await travel(
        direction,
        id,
        inTheWay.map((step) => step.id),
      );
    return;
  }
  const [, done, back] = WORDS[direction];
  const steps = [id, ...along.filter((other) => other !== id)];
  const more = steps.length > 1 ? `, and ${counted(steps.length - 1, 'other step')}` : '';
  // The way back ends at the far end of them.
  const farthest = direction === 'undo' ? Math.max(...steps) : Math.min(...steps);
  announce(`${done}: ${label}${more}`, back, farthest, steps);
}

async function takeNext(direction: Direction): Promise<void> {
  const reply = await perform(`history/${direction}`, {});
  const [, done, back] = WORDS[direction];
  if (reply) announce(`${done}: ${reply.result.label}`, back, reply.stepId);
}

export const undo = (): Promise<void> => takeNext('undo');
export const redo = (): Promise<void> => takeNext('redo');
