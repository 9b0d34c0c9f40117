import type { Reply } from '#shared/protocol.ts';
import { finish, resultOf, type Work } from '#shared/work.ts';
import type { Done, Writer } from '#main/campaign/endpoint.ts';
import { reindexing } from '#main/campaign/search/indexing.ts';
import { keepingLinks } from '#main/campaign/search/renames.ts';
import type { CampaignFile, ChangedRows } from '#main/store/campaign-file.ts';
import { STEPS } from '#main/store/history.ts';
import type { Workspace } from './workspace.ts';

/** What a call has read and written so far. */
export type Outcome = Pick<Extract<Reply, { ok: true }>, 'read' | 'changed' | 'step'>;

function* committing<Result>(
  file: CampaignFile,
  outcome: Outcome,
  start: (rows: ChangedRows) => Work<Result>,
): Work<Result> {
  const { value, changed } = yield* file.transaction(function* (rows) {
    const result = yield* start(rows);
    yield* reindexing(file, rows);
    yield { doing: 'Saving' };
    return result;
  });
  outcome.changed.push(...changed);
  return value;
}

/** One transaction and one undo step, with links and the search index kept up to date. */
export function* takingStep<Result>(
  file: CampaignFile,
  outcome: Outcome,
  start: () => Done<Result> | Work<Done<Result>>,
): Work<Result> {
  const { label, result } = yield* committing(file, outcome, (rows) =>
    file.history.record(keepingLinks(file, rows, resultOf(start))),
  );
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
    step: (work) => atOnce(takingStep(file, outcome, work)),
    outsideHistory: (work) => atOnce(committing(file, outcome, () => resultOf(work))),
  };
}
