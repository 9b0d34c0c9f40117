import { shownSchema, type Shown } from '#shared/player-screen.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';

/**
 * What the GM has sent to the player screen. It is outside history, so no undo puts anything back there. It holds only
 * in the very file where it was set, so a backup or any other copy shows nothing.
 */
export const shown = {
  get(file: CampaignFile): Shown | null {
    const row = file.get<{ shown: string }>(
      'SELECT shown FROM _player_screen WHERE inFile = ?',
      file.place.identity,
    );
    return row ? shownSchema.parse(JSON.parse(row.shown)) : null;
  },

  set(file: CampaignFile, what: Shown | null): void {
    file.run('DELETE FROM _player_screen');
    if (what) file.run('INSERT INTO _player_screen VALUES (?, ?)', JSON.stringify(what), file.place.identity);
    file.touch('_player_screen', 0);
  },
};
