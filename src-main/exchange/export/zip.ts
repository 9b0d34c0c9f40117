import { deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import { eachOf, type Work } from '#shared/work.ts';
import type { Folder } from './vault.ts';

/** An entry that is pushed whole, and compressed by Node's zlib, which is several times faster than fflate's own. */
class Deflated extends ZipPassThrough {
  override compression = 8;

  protected override process(whole: Uint8Array): void {
    this.ondata(null, deflateRawSync(whole), true);
  }
}

/** A zip that holds one folder of this name. */
export function* zipOf(name: string, folder: Folder): Work<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  yield* eachOf('Packing the files', [...folder], ([path, held]) => {
    // Pictures are compressed already.
    const entry = new (typeof held === 'string' ? Deflated : ZipPassThrough)(`${name}/${path}`);
    zip.add(entry);
    entry.push(Buffer.from(held), true);
  });
  zip.end();
  return Buffer.concat(chunks);
}
