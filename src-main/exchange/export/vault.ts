import { posix } from 'node:path';
import { stringify } from 'yaml';
import {
  linkName,
  linkWording,
  pictureIn,
  replaceWikiLinks,
  splitTarget,
} from '#shared/markdown/wiki-links.ts';
import type { RecordKey } from '#shared/records.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { pictureCopy } from '#main/campaign/pictures/pictures.ts';
import { resolveLink } from '#main/campaign/search/resolve.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { FileNames, sameFileKey } from './file-names.ts';
import type { Page } from './page.ts';
import { markdownOf, type Linker } from './to-markdown.ts';

/** A folder's files, by their paths within it. */
export type Folder = Map<string, string | Uint8Array>;

function keyOf({ kind, id }: RecordKey): string {
  return `${kind} ${id}`;
}

/** Obsidian finds a note by its file's name alone, and needs the whole path only where two share a name. */
function targetsOf(placed: [string, Page][]): Map<string, string> {
  const nameOf = (path: string): string => posix.basename(path, '.md');
  const byName = Map.groupBy(placed, ([path]) => sameFileKey(nameOf(path)));
  return new Map(
    [...byName.values()].flatMap((alike) =>
      alike.map(([path, { key }]) => [keyOf(key), alike.length > 1 ? path.slice(0, -3) : nameOf(path)]),
    ),
  );
}

/** A picture is added to the folder when a page first shows it, so that no other ever is. */
function linkerFor(
  file: CampaignFile,
  targets: Map<string, string>,
  names: FileNames,
  folder: Folder,
): Linker {
  const pictures = new Map<string, string>();
  return {
    link(to, wording, heading = '') {
      const target = targets.get(keyOf(to));
      if (target === undefined) return null;
      return `[[${target}${heading && `#${heading}`}${wording === target ? '' : `|${wording.replace(/[[\]\n]/g, ' ')}`}]]`;
    },
    picture({ hash, alt, width }) {
      const copy = !pictures.has(hash) && pictureCopy(file, hash, 'full');
      if (copy) {
        const path = names.file(['Pictures'], hash, copy.mime.replace('image/', '').replace('jpeg', 'jpg'));
        folder.set(path, copy.bytes);
        pictures.set(hash, posix.basename(path));
      }
      return pictures.has(hash)
        ? `![[${[pictures.get(hash), linkName(alt), width].filter(Boolean).join('|')}]]`
        : null;
    },
  };
}

type Follow = (target: string) => RecordKey | undefined;

/** Most targets are linked to many times. */
function followerFor(file: CampaignFile): Follow {
  const reached = new Map<string, RecordKey | undefined>();
  return (target) => {
    if (!reached.has(target)) reached.set(target, resolveLink(file, target)?.ref);
    return reached.get(target);
  };
}

/** The GM's own text, with each link turned to the file that it means. */
function relinked(text: string, follow: Follow, linker: Linker): string {
  return replaceWikiLinks(text, (link) => {
    const picture = pictureIn(link);
    const to = picture ? undefined : follow(link.target);
    const { fragment } = splitTarget(link.target);
    const written = picture
      ? linker.picture(picture)
      : to && linker.link(to, linkWording(link), fragment === String(to.id) ? '' : fragment);
    if (!written) return null;
    const before = text.slice(text.lastIndexOf('\n', link.from) + 1, link.from);
    const inTable = /^[\s>]*\|/.test(before) || text.slice(link.from, link.to).includes('\\|');
    return (link.embed && !picture ? '!' : '') + (inTable ? written.replaceAll('|', '\\|') : written);
  });
}

function frontMatter({ name, facts }: Page): string {
  const given = Object.entries(facts).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value || value === 0,
  );
  return `---\n${stringify({ ...Object.fromEntries(given), title: name }, { lineWidth: 0 })}---`;
}

/** Pages as a folder that Obsidian opens. */
export function* vaultOf(file: CampaignFile, pages: Page[]): Work<Folder> {
  const names = new FileNames();
  const placed = yield* eachOf('Naming the files', pages, (page): [string, Page] => [
    names.file(page.folders, page.name, 'md'),
    page,
  ]);
  const folder: Folder = new Map();
  const linker = linkerFor(file, targetsOf(placed), names, folder);
  const follow = followerFor(file);
  yield* eachOf('Writing the files', placed, ([path, page]) => {
    const picture = page.picture && linker.picture({ hash: page.picture, alt: '', width: null });
    const parts = page.parts.map((part) =>
      typeof part === 'string' ? relinked(part, follow, linker).trimEnd() : markdownOf(part, linker),
    );
    folder.set(path, `${[frontMatter(page), picture, ...parts].filter(Boolean).join('\n\n')}\n`);
  });
  return folder;
}
