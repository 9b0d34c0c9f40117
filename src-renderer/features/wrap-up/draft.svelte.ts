import type { InputOf } from '#main/api/table.ts';
import type { Column } from '#shared/wrap-up.ts';
import { connection } from '#renderer/api/connection.svelte.ts';
import { grantsOf } from '../awards/award-lines.ts';

export interface DraftRow {
  /** Undefined until the GM changes it. */
  present?: boolean;
  /** By currency. */
  amounts: Record<string, number | null>;
  cells: Partial<Record<Column, string>>;
}

/** A wrap-up as it is being typed. */
export class Draft {
  /** Null is a new session. Undefined until the GM chooses, while the likeliest one is shown. */
  sessionId = $state<number | null>();
  date = $state<string>();
  title = $state<string>();
  reason = $state('');
  everyone = $state<DraftRow['amounts']>({});
  rows = $state<Record<number, DraftRow>>({});

  /** A character's row, which is made on first being typed in. */
  row(characterId: number): DraftRow {
    this.rows[characterId] ??= { amounts: {}, cells: {} };
    return this.rows[characterId];
  }

  /** What has been typed for these characters, as the API takes it. */
  inputFor(characterIds: number[]): InputOf<'wrapUp/apply'> {
    const lines = (holderId: number | null, amounts: DraftRow['amounts'] = {}, reason: string) =>
      Object.entries(amounts).map(([currency, amount]) => ({ holderId, currency, amount, reason }));
    const bonuses = characterIds.flatMap((id) => lines(id, this.rows[id]?.amounts, 'Bonus'));
    return {
      title: this.title,
      ...grantsOf([...lines(null, this.everyone, this.reason), ...bonuses], 'Session award'),
      rows: characterIds.flatMap((characterId) => {
        const row = this.rows[characterId];
        return row ? [{ characterId, present: row.present, cells: row.cells }] : [];
      }),
    };
  }
}

let kept: { campaign: typeof connection.campaign; draft: Draft } | undefined;

/** The campaign's draft. It outlives its screen, so that looking something up elsewhere loses nothing. */
export function keptDraft(): Draft {
  if (!kept || kept.campaign !== connection.campaign)
    kept = { campaign: connection.campaign, draft: new Draft() };
  return kept.draft;
}

export function discardDraft(): void {
  kept = undefined;
}
