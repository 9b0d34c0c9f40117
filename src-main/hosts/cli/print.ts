import { Command } from 'commander';
import { paperSchema, type OptionValues, type Paper } from '#shared/print.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/wording.ts';
import { callApi, dispatch } from '#main/api/dispatch.ts';
import { documentKinds } from '#main/print/kinds.ts';
import { checkOut, writeOut } from './out.ts';
import { withCampaign } from './with-campaign.ts';

interface Options {
  out: string;
  paper?: Paper;
  pages?: string;
  changed?: true;
  locale?: string;
  option?: OptionValues;
}

function addOption(text: string, options: OptionValues = {}): OptionValues {
  const [name = '', value = 'true'] = text.split('=');
  return { ...options, [name]: value === 'true' || (value !== 'false' && value) };
}

function paperNamed(text: string): Paper {
  const paper = paperSchema.safeParse(text.toLowerCase());
  if (!paper.success) throw new Refusal(`The paper can be a4 or letter, not "${text}".`);
  return paper.data;
}

const kindHelp = Object.entries(documentKinds).map(([id, { summary, options = {} }]) => {
  const names = Object.keys(options).join(', ');
  return `  ${id.padEnd(16)}${summary}${names && ` Options: ${names}.`}`;
});

export const verb = new Command('print')
  .description('make a PDF')
  .argument('<file>')
  .argument('<what>', 'one of the kinds below')
  .argument('[names...]', 'which of them; with none, those that the Print screen ticks at first')
  .requiredOption('--out <pdf>')
  .option('--paper <size>', 'a4 or letter, if not your locale’s', paperNamed)
  .option('--pages <pages>', 'such as 1-3,7')
  .option('--changed', 'only those that changed since they were last printed')
  .option('--locale <tag>', 'for amounts and dates, such as de-DE')
  .option('--option <name[=value]>', 'one of the kind’s options; may be repeated', addOption)
  .addHelpText('after', `\nKinds:\n${kindHelp.join('\n')}`)
  .action((file: string, kind: string, names: string[], { out, changed, option, ...rest }: Options) =>
    withCampaign(file, async (workspace) => {
      checkOut(out, 'a PDF');
      const request = { kind, names, onlyChanged: changed, options: option, ...rest };
      const { bytes, chosenPages, missing, warnings } = await callApi(workspace, 'print/pdf', {
        ...request,
        boxMissing: true,
      });
      for (const warning of warnings) console.error(`Warning: ${warning}`);
      if (missing)
        console.error(`No font has ${missing}, so boxes are printed; add a font on the Print screen.`);
      writeOut(out, bytes, `Wrote ${counted(chosenPages, 'page')} to ${out}`);
      const noted = await dispatch(workspace, { name: 'print/markPrinted', input: request });
      if (!noted.ok)
        console.error('The campaign could not be changed, so --changed will not know of this printing.');
    }),
  );
