import type { Id } from '#shared/fields.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import type { LogLine } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { logLines, sessions } from './sessions.ts';

export function logOf(file: CampaignFile, sessionId: Id): LogLine[] {
  return logLines.where(file, 'sessionId = ? ORDER BY id', sessionId);
}

export function addLogLine(file: CampaignFile, sessionId: Id, text: string, shared = false): LogLine {
  const at = new Date().toISOString();
  return logLines.insert(file, {
    sessionId: sessions.get(file, sessionId).id,
    at,
    text,
    sourceId: null,
    shared,
  });
}

/**
 * The log as Markdown, to start a recap from. Rolls and other automatic lines come only if they were shared.
 * Lines that were not shared go in a GM-only block, so that sharing the recap gives none of them away.
 */
export function recapFromLog(file: CampaignFile, sessionId: Id): string {
  const lines = logOf(file, sessionId).filter((line) => line.shared || line.sourceId === null);
  const open: string[] = [];
  const secret: string[] = [];
  for (const line of lines) {
    const text = line.text.replace(/\s+/g, ' ').trim();
    // Markers are never copied: one left open would pair with the next line's, and show what that one hides.
    const known = line.shared && !text.includes('[!') ? withoutSecrets(text) : '';
    if (known) open.push(`- ${known}`);
    if (known !== text) secret.push(`> - ${text.replace(/%{2,}|\{{2,}|\}{2,}/g, '')}`);
  }
  const blocks = [open, secret.length > 0 ? ['> [!gm]', ...secret] : []];
  return blocks
    .map((block) => block.join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

/** Takes out for good the lines that Muster wrote about something that has been taken back. */
export function dropLinesAbout(file: CampaignFile, sourceId: Id): void {
  file.run('DELETE FROM log_lines WHERE sourceId = ?', sourceId);
}

/** The lines that Muster wrote about a record are deleted with it, and come back with it. */
export function setLinesDeleted(file: CampaignFile, sourceId: Id, deleted: boolean): void {
  file.run('UPDATE log_lines SET deleted = ? WHERE sourceId = ?', Number(deleted), sourceId);
}
