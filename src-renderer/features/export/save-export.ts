import type { InputOf } from '#main/api/table.ts';
import { run } from '#renderer/api/run.svelte.ts';
import { host } from '#renderer/host/index.ts';
import { toast } from '#renderer/ui/toasts.svelte.ts';

type Export = 'export/campaign' | 'export/character' | 'export/pack';

/** Makes an export and hands it to the GM. False if it was refused or cancelled. */
export async function saveExport<Name extends Export>(name: Name, input: InputOf<Name>): Promise<boolean> {
  const file = await run<Export>(name, input);
  if (!file || !(await host.saveFile(file))) return false;
  toast(`Saved ${file.fileName}`);
  return true;
}
