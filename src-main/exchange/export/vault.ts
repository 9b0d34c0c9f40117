import { posix } from 'node:path';
import { stringify } from 'yaml';
import { replaceLinks, written } from '#shared/markdown/links.ts';
import { linkName, linkWording, pictureIn, PICTURE_HASH } from '#shared/markdown/wiki-links.ts';
import type { RecordKey } from '#shared/records.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { pictureCopy } from '#main/campaign/pictures/pictures.ts';
import { reach, type Reached } from '#main/campaign/search/resolve.ts';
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

/** What a folder calls the things in it. Each is undefined for what is not there. */
interface Contents {
  page(key: RecordKey): string | undefined;
  picture(hash: string): string | undefined;
}

/** A picture is added to the folder when a page first shows it, so that no other ever is. */
function contentsOf(
  file: CampaignFile,
  targets: Map<string, string>,
  names: FileNames,
  folder: Folder,
): Contents {
  const pictures = new Map<string, string>();
  return {
    page: (key) => targets.get(keyOf(key)),
    picture(hash) {
      const copy = !pictures.has(hash) && pictureCopy(file, hash, 'full');
      if (copy) {
        const path = names.file(['Pictures'], hash, copy.mime.replace('image/', '').replace('jpeg', 'jpg'));
        folder.set(path, copy.bytes);
        pictures.set(hash, posix.basename(path));
      }
      return pictures.get(hash);
    },
  };
}

/** Obsidian ends a link at any bracket, and shows its target unless it has a label. */
function labelFor(wording: string, target: string): string | null {
  return wording === target ? null : wording.replace(/[[\]]/g, ' ');
}

function captionOf({ alt, width }: { alt: string; width: number | null }): string {
  return [linkName(alt), width].filter(Boolean).join('|');
}

function linkerFor(contents: Contents): Linker {
  return {
    link(to, wording) {
      const target = contents.page(to);
      return target === undefined
        ? null
        : written({ embed: false, target, label: labelFor(wording, target) });
    },
    picture(picture) {
      const target = contents.picture(picture.hash);
      return target === undefined ? null : written({ embed: true, target, label: captionOf(picture) });
    },
  };
}

type Follow = (target: string) => Reached | undefined;

/** Most targets are linked to many times. */
function followerFor(file: CampaignFile): Follow {
  const reached = new Map<string, Reached | undefined>();
  return (target) => {
    if (!reached.has(target)) reached.set(target, reach(file, target));
    return reached.get(target);
  };
}

/** The GM's own text, with each link turned to the file that it means. */
function relinked(text: string, follow: Follow, contents: Contents): string {
  return replaceLinks(text, (link) => {
    if (PICTURE_HASH.test(link.target)) {
      const [target, picture] = [contents.picture(link.target), pictureIn(link)];
      return target ? written({ ...link, target, label: picture && captionOf(picture) }, link) : null;
    }
    const reached = follow(link.target);
    const page = reached && contents.page(reached.record.ref);
    if (!page) return null;
    const target = [link.spelling === 'definition' ? `${page}.md` : page, ...reached.anchors].join('#');
    return written({ ...link, target, label: labelFor(linkWording(link), page) }, link);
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
  const contents = contentsOf(file, targetsOf(placed), names, folder);
  const linker = linkerFor(contents);
  const follow = followerFor(file);
  yield* eachOf('Writing the files', placed, ([path, page]) => {
    const picture = page.picture && linker.picture({ hash: page.picture, alt: '', width: null });
    const parts = page.parts.map((part) =>
      typeof part === 'string' ? relinked(part, follow, contents).trimEnd() : markdownOf(part, linker),
    );
    folder.set(path, `${[frontMatter(page), picture, ...parts].filter(Boolean).join('\n\n')}\n`);
  });
  return folder;
}
