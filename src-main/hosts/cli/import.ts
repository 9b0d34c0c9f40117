import { Command, Option } from 'commander';
import {
  IMPORT_KINDS,
  keptOpenly,
  type Hidden,
  type Imported,
  type ImportKind,
  type Question,
} from '#shared/import.ts';
import { Refusal } from '#shared/refusal.ts';
import { gist } from '#shared/wording.ts';
import { callApi } from '#main/api/dispatch.ts';
import { exportAt, filesAt, isLargeFile } from '#main/exchange/disk-files.ts';
import { refuseIfAnyIs } from '#main/exchange/saving.ts';
import { withTarget } from './import-target.ts';

interface Options {
  as?: ImportKind;
  answer?: [id: string, answer: string][];
  reveal?: string[];
  dryRun?: true;
  json?: true;
}

const VERBS: Record<Imported['outcome'], [done: string, planned: string]> = {
  added: ['Added', 'Would add'],
  updated: ['Updated', 'Would update'],
  unchanged: ['Already had', 'Already has'],
  skipped: ['Left out', 'Would leave out'],
  refused: ['Refused', 'Would refuse'],
};

function addAnswer(text: string, earlier: Options['answer'] = []): Options['answer'] {
  const [, id, answer] = /^(.+)=([^=]+)$/.exec(text) ?? [];
  if (!id || !answer) throw new Refusal(`"${text}" is not an answer such as dates=day-first.`);
  return [...earlier, [id, answer]];
}

function guessLine({ id, label, options, answer }: Question): string {
  return `${label}: ${options.find((option) => option.id === answer)?.name} [${id}=${answer}]`;
}

function hiddenLine({ key, text, why, revealed }: Hidden): string {
  return revealed ? `Revealed: ${gist(text)}` : `Hidden from players, because ${why}: ${gist(text)} [${key}]`;
}

function linesOf(record: Imported, dryRun: boolean): string[] {
  const { outcome, noun, name, path, details, remarks, hidden, warnings, questions } = record;
  const preview = [
    ...details,
    ...questions.map(guessLine),
    ...keptOpenly(record).map((text) => `Kept as text: ${text}`),
  ];
  const below = [
    ...(dryRun ? preview : []),
    ...remarks,
    ...hidden.map(hiddenLine),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].map((line) => line.replace(/^/gm, '  '));
  const what = noun.replace(/^\p{Lu}(?=\p{Ll})/u, (initial) => initial.toLowerCase());
  return [`${VERBS[outcome][dryRun ? 1 : 0]} ${what} ${name} (${path})`, ...below];
}

export const verb = new Command('import')
  .description('bring files or folders into a campaign as one undo step, updating what is already there')
  .argument('<file>')
  .argument('<inputs...>')
  .addOption(new Option('--as <kind>', 'what they hold, if it is not recognised').choices(IMPORT_KINDS))
  .option('--answer <question=answer>', 'change a guess that --dry-run shows in square brackets', addAnswer)
  .option(
    '--reveal <key>',
    'show players the hidden passage with this key in square brackets',
    (key: string, keys: string[] = []) => [...keys, key],
  )
  .option('--dry-run', 'say what was understood, and change nothing')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, inputs: string[], { as, answer = [], reveal, dryRun, json }: Options) => {
    const exports = inputs.filter(isLargeFile);
    const sources = filesAt(inputs.filter((input) => !exports.includes(input)));
    const files = sources.map(({ bytes, ...rest }) => ({
      ...rest,
      data: Buffer.from(bytes).toString('base64'),
    }));
    const { locale } = Intl.NumberFormat().resolvedOptions();
    const { records, questions, passedOver } = await withTarget(
      file,
      [...exports.map(exportAt), ...sources],
      dryRun,
      (workspace) =>
        callApi(workspace, 'import/run', {
          files,
          exports,
          as,
          answers: Object.fromEntries(answer),
          reveal,
          locale,
          dryRun,
        }),
    );
    const guesses = dryRun ? questions.map(guessLine) : [];
    const lines = [
      ...records.flatMap((record) => linesOf(record, dryRun ?? false)),
      ...guesses,
      ...passedOver,
    ];
    console.log(json ? JSON.stringify(records) : lines.join('\n'));
    refuseIfAnyIs(records);
  });
