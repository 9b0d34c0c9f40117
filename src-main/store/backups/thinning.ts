import type { Backup, BackupReason } from '#shared/backups.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const NEWEST_KEPT = 5;

/** These may hold the only copy of something, so they are all kept for a month. */
const PRECIOUS: BackupReason[] = ['asked', 'restore', 'migration', 'rescue'];

function spacingAt(age: number): number {
  if (age < DAY) return HOUR;
  if (age < 14 * DAY) return DAY;
  return age < 90 * DAY ? 7 * DAY : 30 * DAY;
}

/** Of backups listed newest first, those to delete: what is left is hourly, then daily, weekly and monthly. */
export function surplus(backups: Backup[], now: number): Backup[] {
  const filled = new Set<string>();
  return backups.filter(({ at, reason }, index) => {
    const age = now - Date.parse(at);
    const period = `${spacingAt(age)}:${Math.floor(Date.parse(at) / spacingAt(age))}`;
    const first = !filled.has(period);
    filled.add(period);
    return !first && index >= NEWEST_KEPT && !(PRECIOUS.includes(reason) && age < 30 * DAY);
  });
}
