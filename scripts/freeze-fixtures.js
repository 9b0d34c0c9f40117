// Keeps each game's demo as this version of the format writes it, for every later version to prove that it opens.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { makeCampaign } from '#main/api/app/create.ts';
import { packagePath } from '#main/files/resources.ts';
import { games } from '#main/rules/games/index.ts';
import { withConnection } from '#main/store/connect.ts';
import { FORMAT } from '#main/store/format.ts';

const folder = packagePath(`test/fixtures/format-${FORMAT.length}`);
if (existsSync(folder)) throw new Error(`${folder} is frozen. A change to the tables needs a new version.`);

const scratch = mkdtempSync(join(tmpdir(), 'muster-freeze-'));
for (const { id, name } of games) await makeCampaign(join(scratch, id), { name, gameId: id, demo: true });

mkdirSync(folder, { recursive: true });
for (const { id } of games) {
  const ledger = withConnection(join(scratch, id), (db) =>
    db.prepare('SELECT holderId, currency, sum(amount) AS balance FROM ledger GROUP BY 1, 2').all(),
  );
  writeFileSync(join(folder, `${id}.muster.gz`), gzipSync(readFileSync(join(scratch, id))));
  writeFileSync(join(folder, `${id}.balances.json`), JSON.stringify(ledger));
}
rmSync(scratch, { recursive: true });
console.log(`Froze ${games.length} campaigns in ${folder}`);
