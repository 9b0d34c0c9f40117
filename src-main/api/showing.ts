import type { Command, Writer } from '#main/campaign/endpoint.ts';
import { REHEARSAL } from '#main/campaign/overrides/overrides.ts';
import { rehearsed } from '#main/campaign/standings/report.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { ToShow } from '#shared/protocol.ts';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import { linesOf, type Report } from '#shared/report.ts';

/** With the command's line in History. */
type LabelledReport = Report & { label: string };

/** A command waits until the GM has seen this. */
export class Unshown extends Refusal {
  readonly toShow: ToShow;

  constructor({ label, ...report }: LabelledReport, kind: 'rule' | 'effects') {
    super(kind === 'rule' ? report.warnings.join(' ') : `${label}:`, kind);
    this.toShow = { report, shown: [...report.warnings, ...linesOf(report)] };
  }
}

/** All that a command would do to the books, and every rule that it would have to override. */
export function reportOn(file: CampaignFile, command: Command, input: unknown): LabelledReport {
  let label = '';
  const report = rehearsed(file, () => {
    const done = command.run(file, { ...(input as object), override: REHEARSAL });
    label = done.label;
    return done.notices ?? [];
  });
  return { ...report, label };
}

/**
 * Runs a command. A rule's refusal names every rule that an override would cover. A caller who says what the GM
 * has been `shown` is also refused until that includes whatever goes beyond the command's button.
 */
export function runCommand(
  file: CampaignFile,
  writer: Writer,
  command: Command,
  input: unknown,
  shown: string[] | undefined,
): unknown {
  const run = (): ReturnType<Command['run']> => command.run(file, input);
  const isOverriding = (input as { override?: string }).override !== undefined;

  // Most commands do what they say and no more, and so are run only once.
  const tried = orRefusal(() =>
    writer.step(
      () => {
        if (shown && (isOverriding || command.showsFirst || command.showsFirstIf?.(file, input)))
          throw new Refusal('', 'effects');
        return run();
      },
      ({ notices }) => {
        if (shown && notices?.length) throw new Refusal('', 'effects');
      },
    ),
  );
  if (!(tried instanceof Refusal)) return tried;
  if (tried.kind !== 'rule' && tried.kind !== 'effects') throw tried;

  const report = file.reading(() => reportOn(file, command, input)).value;
  const isNew = (line: string): boolean => !shown?.includes(line);
  if (report.warnings.some((warning) => !isOverriding || isNew(warning))) throw new Unshown(report, 'rule');
  if (linesOf(report).some(isNew)) throw new Unshown(report, 'effects');
  return writer.step(run);
}
