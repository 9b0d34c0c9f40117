import { Command, Option } from 'commander';
import { counted } from '#shared/wording.ts';
import { finish } from '#shared/work.ts';
// An export needs every feature's tables to have been declared.
import '#main/api/table.ts';
import { exportOf } from '#main/exchange/export/exports.ts';
import { exportRequestSchema, type ExportRequest } from '#main/exchange/export/request.ts';
import { freeTargetOf, writeExport } from '#main/store/output.ts';
import { withCampaign } from './with-campaign.ts';

export const verb = new Command('export')
  .description('take a campaign out as JSON, a Markdown folder or spreadsheets; never overwrites')
  .argument('<file>')
  .addOption(
    new Option('--as <format>', 'json is one file, the others a folder')
      .choices(exportRequestSchema.shape.as.options)
      .makeOptionMandatory(),
  )
  .option('--players', 'only what the party may see', false)
  .requiredOption('--out <path>', 'a new file, or a new or empty folder')
  .action(async (path: string, { out, ...request }: ExportRequest & { out: string }) => {
    // Refused before the long work, and not only after it.
    freeTargetOf(out, request.as === 'json' ? 'file' : 'folder');
    const made = await withCampaign(
      path,
      async ({ openFile: file }) => file.reading(() => finish(exportOf(file, request))).value,
    );
    // While there is a listener, a signal waits its turn, so Ctrl+C leaves nothing or everything.
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => {});
    if (made instanceof Map) {
      writeExport(out, made);
      return console.log(`Wrote ${counted(made.size, 'file')} to ${out}`);
    }
    writeExport(out, made.bytes);
    console.log(`Wrote ${out}`);
  });
