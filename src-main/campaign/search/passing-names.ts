import type { RecordKey } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';

/** A name that is changed again within this long, with no other step between, was only on the way to another. */
const PASSING_MILLISECONDS = 600_000;

/** A link that reached nothing until a record was renamed. */
export interface Capture {
  target: string;
  by: RecordKey;
}

/** Says whether the step before this one captured a link. It can be asked once a step. */
export function takeCaptures(file: CampaignFile): (capture: Capture) => boolean {
  const recent = file
    .all<{ link: string; at: number }>('DELETE FROM _captured_links RETURNING link, at')
    .filter(({ at }) => Date.now() - at < PASSING_MILLISECONDS);
  const links = new Set(recent.map(({ link }) => link));
  return (capture) => links.has(keyOf(capture));
}

export function keepCapture(file: CampaignFile, capture: Capture): void {
  file.run('INSERT INTO _captured_links VALUES (?, ?)', keyOf(capture), Date.now());
}

function keyOf({ target, by }: Capture): string {
  return `${by.kind} ${by.id} ${target}`;
}
