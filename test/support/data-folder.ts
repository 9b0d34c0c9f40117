import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach } from 'vitest';

// No test may touch the real user's recent files or backups.
const root = mkdtempSync(join(tmpdir(), 'muster-home-'));
let tests = 0;
process.env.MUSTER_HOME = root;
beforeEach(() => void (process.env.MUSTER_HOME = join(root, String(++tests))));
afterAll(() => rmSync(root, { recursive: true, force: true }));
