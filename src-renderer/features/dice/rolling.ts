import { once } from '#renderer/api/bounce.ts';
import { ask } from '#renderer/api/connection.svelte.ts';
import { run } from '#renderer/api/run.svelte.ts';
import { allReadable } from '#renderer/ui/fields.ts';
import { toast } from '#renderer/ui/toasts.svelte.ts';
import { tray } from '#renderer/ui/tray.svelte.ts';
import { readRealDice } from './real-dice.ts';

/** Loads a code as soon as it makes sense, so that its chance shows before it is rolled. */
export async function typeCode(code: string): Promise<void> {
  tray.code = code;
  const reply = code.trim() ? await ask('dice/read', { code }) : null;
  if (tray.code !== code) return;
  if (reply?.ok) tray.load({ pool: reply.result }, code);
  else tray.empty(code, reply?.error);
}

/** The last key of a code may not have been read yet. */
async function hasReadCode(): Promise<boolean> {
  const { code } = tray;
  if (!code.trim()) return true;
  const pool = await run('dice/read', { code });
  if (pool && tray.check?.pool.label !== pool.label) tray.load({ pool }, code);
  return pool !== undefined;
}

async function roll(): Promise<void> {
  const check = (await hasReadCode()) && tray.check;
  if (!check) return;
  const sides = tray.realDice.split(/vs/i);
  if (sides.length > (check.against ? 2 : 1)) {
    const advice = check.against ? 'An opposed roll has only two sides.' : 'Nobody opposes this roll.';
    return toast(`${advice} Take out the last “vs” and its dice.`, { problem: true });
  }
  const [real, rivalReal] = sides.map(readRealDice);
  if (real === null || rivalReal === null) return;
  if (!(await run('dice/roll', { ...check, real, rivalReal }, { quiet: true }))) return;
  // What was spent bought this roll only.
  tray.change({ spend: {} });
  tray.realDice = '';
}

/** Rolls all that the tray shows, whichever of its boxes Enter was pressed in. */
export async function rollTray({ target }: SubmitEvent): Promise<void> {
  if (allReadable((target as HTMLElement).closest('aside'))) await once('roll the tray', roll);
}
