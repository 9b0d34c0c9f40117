import { Command, Option } from 'commander';
import { callApi } from '#main/api/dispatch.ts';
import { filesAt } from '#main/exchange/disk-files.ts';
import { importKinds, type ImportKind } from '#main/exchange/handlers.ts';
import { withCampaign } from './with-campaign.ts';

interface Options {
  as?: ImportKind;
  dryRun?: true;
  json?: true;
}

const DONE = { added: 'Added', updated: 'Updated', unchanged: 'Kept' };
const PLANNED = { added: 'Would add', updated: 'Would update', unchanged: 'Would keep' };

export const verb = new Command('import')
  .description('bring files or folders into a campaign, as one undo step')
  .argument('<file>')
  .argument('<inputs...>')
  .addOption(new Option('--as <kind>', 'what they hold').choices(importKinds))
  .option('--dry-run', 'say what would happen, and change nothing')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, inputs: string[], { as, dryRun, json }: Options) => {
    const files = filesAt(inputs).map(({ path, bytes }) => ({
      path,
      data: Buffer.from(bytes).toString('base64'),
    }));
    const { records } = await withCampaign(file, (workspace) =>
      callApi(workspace, 'import/run', { files, as, dryRun }),
    );
    if (json) return console.log(JSON.stringify(records));
    for (const { outcome, noun, name, path, remarks } of records) {
      console.log(`${(dryRun ? PLANNED : DONE)[outcome]} ${noun.toLowerCase()} ${name} (${path})`);
      for (const remark of remarks) console.log(`  ${remark}`);
    }
  });
