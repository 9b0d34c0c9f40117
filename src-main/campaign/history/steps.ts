import type { Step } from '#shared/history.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';

/** Newest first. */
export function stepsOf(file: CampaignFile): Step[] {
  return file
    .all<Omit<Step, 'undone'> & { undone: number }>(
      'SELECT id, label, at, madeBy, undone FROM _steps ORDER BY id DESC',
    )
    .map((step) => ({ ...step, undone: step.undone === 1 }));
}

/** The latest step in force that changed a row for which `condition`, on `tbl` and `rowId`, holds. */
export function lastStepChanging(
  file: CampaignFile,
  condition: string,
  ...values: number[]
): Pick<Step, 'id' | 'label'> | undefined {
  return file.get(
    `SELECT id, label FROM _steps WHERE NOT undone
       AND EXISTS (SELECT 1 FROM _step_rows WHERE step = _steps.id AND (${condition})) ORDER BY id DESC LIMIT 1`,
    ...values,
  );
}

/**
 * Undoes or redoes one step, and with it those in its way, if `along` names them all. If not, it changes nothing
 * and gives them.
 */
export function travel(
  file: CampaignFile,
  direction: 'undo' | 'redo',
  { id, along }: { id: number; along: number[] },
): { label: string; inTheWay: Step[] } {
  const isUndo = direction === 'undo';
  const steps = stepsOf(file);
  const step = steps.find((each) => each.id === id);
  if (!step) throw new Refusal('That step is no longer in the history.');
  const { label, undone } = step;
  if (undone === isUndo) throw new Refusal(`“${label}” is already ${isUndo ? 'undone' : 'in force'}.`);
  const between = steps.filter((each) => each.undone === undone && (isUndo ? each.id > id : each.id < id));
  if (between.some((each) => !along.includes(each.id))) return { label, inTheWay: between };
  for (let left = between.length; left >= 0; left--) file.history[direction]();
  return { label, inTheWay: [] };
}
