import { hash } from 'node:crypto';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { DocumentKind, Subject } from './document-kind.ts';

export function fingerprint(state: unknown): string {
  return hash('sha256', JSON.stringify(state)).slice(0, 24);
}

/** What was never printed counts as changed. */
export function hasChanged(
  file: CampaignFile,
  kindId: string,
  kind: DocumentKind,
  subject: Subject,
): boolean {
  const last = file.get<{ fingerprint: string }>(
    'SELECT fingerprint FROM _printed WHERE kind = ? AND subjectId = ?',
    kindId,
    String(subject.id),
  );
  return !last || !kind.state || last.fingerprint !== fingerprint(kind.state(file, subject));
}

export function notePrinted(
  file: CampaignFile,
  kindId: string,
  kind: DocumentKind,
  subjects: Subject[],
): void {
  if (!kind.state) return;
  for (const subject of subjects) {
    const printed = fingerprint(kind.state(file, subject));
    file.run('INSERT OR REPLACE INTO _printed VALUES (?, ?, ?)', kindId, String(subject.id), printed);
  }
  file.touch('_printed', 0);
}
