import type { Reply } from '#shared/protocol.ts';
import { finish, resultOf, type Work } from '#shared/work.ts';
import type { Done, Writer } from '#main/campaign/endpoint.ts';
import { companyOf } from '#main/campaign/party/company.ts';
import { followUp } from '#main/campaign/party/following.ts';
import { clearIfGone, guardScreen } from '#main/campaign/player-screen/clearing.ts';
import { reindexing } from '#main/campaign/search/indexing.ts';
import { keepingLinks } from '#main/campaign/search/renames.ts';
import type { CampaignFile, ChangedRows } from '#main/store/campaign-file.ts';
import { STEPS } from '#main/store/history.ts';
import type { Maker } from '#shared/history.ts';
import type { Workspace } from './workspace.ts';

/** What a call has read and written so far. */
export type Outcome = Pick<Extract<Reply, { ok: true }>, 'read' | 'changed' | 'step' | 'stepId'>;

function* committing<Result>(
  file: CampaignFile,
  outcome: Outcome,
  start: (rows: ChangedRows) => Work<Result>,
  guard?: typeof guardScreen,
): Work<Result> {
  let stepId: number | undefined;
  const { value, changed } = yield* file.transaction(function* (rows) {
    const checkScreen = guard?.(file);
    const result = yield* start(rows);
    yield* reindexing(file, rows);
    // Only now do links lead where they will from here on.
    checkScreen?.();
    clearIfGone(file);
    stepId = [...(rows.get(STEPS) ?? [])].at(-1);
    yield { doing: 'Saving' };
    return result;
  });
  outcome.changed.push(...changed);
  outcome.stepId = stepId ?? outcome.stepId;
  return value;
}

/** Adds to a step's notices whatever follows from it for the party. */
function* followedUp<Result>(file: CampaignFile, work: Work<Done<Result>>): Work<Done<Result>> {
  const before = companyOf(file);
  const done = yield* work;
  return { ...done, notices: [...(done.notices ?? []), ...followUp(file, before, done.label)] };
}

/**
 * One transaction and one undo step, with the party, links and the search index kept up to date. `approve` sees it
 * before it is committed, and may throw.
 */
export function* takingStep<Result>(
  file: CampaignFile,
  maker: Maker,
  outcome: Outcome,
  start: () => Done<Result> | Work<Done<Result>>,
  approve?: (done: Done<Result>) => void,
): Work<Result> {
  const { label, result } = yield* committing(file, outcome, function* (rows) {
    const done = yield* file.history.record(
      maker,
      keepingLinks(file, rows, followedUp(file, resultOf(start))),
    );
    approve?.(done);
    return done;
  });
  if (outcome.changed.includes(STEPS)) outcome.step = label;
  return result;
}

export function writerFor(workspace: Workspace, file: CampaignFile, outcome: Outcome): Writer {
  function atOnce<Result>(work: Work<Result>): Result {
    const before = outcome.changed.length;
    const result = finish(work);
    workspace.announce(outcome.changed.slice(before));
    return result;
  }
  return {
    outsideHistory: (work) => atOnce(committing(file, outcome, () => resultOf(work), guardScreen)),
    draft(by, work) {
      file.writing(work);
      workspace.tell({ tables: [], draftBy: by });
    },
    step: (work, approve) => atOnce(takingStep(file, workspace.maker, outcome, work, approve)),
  };
}
