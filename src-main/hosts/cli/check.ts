import { Command } from 'commander';
import { Refusal } from '#shared/refusal.ts';
import { counted, gist } from '#shared/wording.ts';
import { callApi } from '#main/api/dispatch.ts';
import { withCampaign } from './with-campaign.ts';

export const verb = new Command('check')
  .description('check a campaign file, and recompute every balance')
  .argument('<file>')
  .option('--json', 'print only JSON')
  .action(async (file: string, { json }: { json?: true }) => {
    const findings = await withCampaign(file, (workspace) => callApi(workspace, 'campaign/check', {}));
    const { records, balances, problems, doubts, newlyHidden } = findings;
    const sound = `${file} is sound: ${counted(records, 'record')} and ${counted(balances, 'balance')} checked.`;
    const doubted = doubts.map(
      ({ text, rowIds }) => `- ${text} (record${rowIds.length > 1 ? 's' : ''} ${rowIds.join(', ')})`,
    );
    const heading =
      doubts.length > 0
        ? [`${counted(doubts.length, 'thing')} in its books may be wrong. Nothing was changed:`]
        : [];
    const hidden = newlyHidden.map(
      ({ place, recordId, why, text, key }) =>
        `- ${place} (record ${recordId}), because ${why}: ${gist(text)} [${key}]`,
    );
    if (hidden.length > 0)
      hidden.unshift(
        `${counted(hidden.length, 'passage is', 'passages are')} newly hidden from players. No text was changed. To reveal one, call newlyHidden/reveal with its key:`,
      );
    console.log(
      json
        ? JSON.stringify(findings)
        : problems.join('\n') || [sound, ...heading, ...doubted, ...hidden].join('\n'),
    );
    if (problems.length > 0) {
      throw new Refusal(
        `${file} has ${counted(problems.length, 'problem')}; "muster call FILE backups/list" shows its backups.`,
      );
    }
  });
