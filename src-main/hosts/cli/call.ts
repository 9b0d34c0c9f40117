import { Command } from 'commander';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { byName } from '#shared/names.ts';
import { isFileResult } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { dispatch, endpointNamed } from '#main/api/dispatch.ts';
import { api } from '#main/api/table.ts';
import { checkOut, writeOut } from './out.ts';
import { withCampaign } from './with-campaign.ts';

interface Options {
  list?: true;
  describe?: string;
  json?: true;
  out?: string;
}

function jsonOf(value: unknown): string {
  return JSON.stringify(value ?? null, null, 2);
}

function printJson(value: unknown): void {
  console.log(jsonOf(value));
}

function list(asJson = false): void {
  const rows = Object.entries(api)
    .map(([name, { kind, summary }]) => ({ name, kind: kind === 'query' ? kind : 'command', summary }))
    .sort(byName);
  if (asJson) return printJson(rows);
  const width = Math.max(...rows.map(({ name }) => name.length));
  for (const { name, kind, summary } of rows)
    console.log(`${name.padEnd(width)}  ${kind.padEnd(7)}  ${summary}`);
}

function describe(name: string): void {
  const { summary, input } = endpointNamed(name);
  printJson({ description: summary, ...z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }) });
}

function parseInput(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(`The input must be JSON, such as '{"id": 3}'.`);
  }
}

function printResult(result: unknown, out: string | undefined): void {
  if (!isFileResult(result)) {
    const json = jsonOf(result);
    return out === undefined
      ? console.log(json)
      : writeOut(out, Buffer.from(`${json}\n`), json, 'a call’s result');
  }
  const { bytes, ...described } = result;
  if (out === undefined) printJson({ ...described, base64: Buffer.from(bytes).toString('base64') });
  else writeOut(out, bytes, jsonOf({ ...described, out }));
}

export const verb = new Command('call')
  .description('run any command or query, and print its result as JSON')
  .argument('[file]')
  .argument('[name]', 'such as characters/list')
  .argument('[json]', 'the input, or - to read it from standard input', '{}')
  .option('--list', 'list every command and query')
  .option('--describe <name>', 'print the JSON Schema of one’s input')
  .option('--out <path>', 'a file to write the result to')
  .option('--json', 'print only JSON')
  .action(async (file: string | undefined, name: string | undefined, json: string, options: Options) => {
    if (options.list) return list(options.json);
    if (options.describe !== undefined) return describe(options.describe);
    if (file === undefined || name === undefined) {
      throw new Refusal('Give a campaign file and a name from "muster call --list".');
    }
    const input = parseInput(json === '-' ? await text(process.stdin) : json);
    // A command's result is never a file, and a refusal must come before it has changed anything.
    if (options.out !== undefined && endpointNamed(name).kind !== 'query')
      checkOut(options.out, 'a call’s result');
    const reply = await withCampaign(file, (workspace) => dispatch(workspace, { name, input }));
    if (!reply.ok) throw new Refusal(reply.error);
    printResult(reply.result, options.out);
  });
