import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives a test run's workers somewhere to share the demos that they have played. */
export default function shareDemos() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-demos-'));
  process.env.MUSTER_DEMOS = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
