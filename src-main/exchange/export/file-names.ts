import { safeFileName } from '#shared/file-name.ts';

/** Deeper folders would make paths too long for some systems. */
const DEEPEST = 6;

/** Also without what would end an Obsidian link, hide the rest of it, or pass for a short name on Windows. */
function linkableName(text: string): string {
  return safeFileName(
    text.toWellFormed().replace(/[#^[\]{}%~`\p{Cn}\p{Default_Ignorable_Code_Point}]/gu, ' '),
  );
}

/** Names with one key may be the same file on a system that ignores case, or how accents are encoded. */
export function sameFileKey(name: string): string {
  return name.normalize('NFKD').toLowerCase().toUpperCase().normalize('NFKD');
}

/** Hands out paths inside one folder, no two of which any file system could take for each other. */
export class FileNames {
  /** The last number given to each name. Files and folders share the names. */
  readonly #taken = new Map<string, number>();
  readonly #folders = new Map<string, string>();

  /** A new file's path. Folders that differ only as file systems ignore are one folder. */
  file(folders: string[], name: string, ending: string): string {
    const parent = folders
      .slice(0, DEEPEST)
      .reduce((above, folder) => this.#folder(above, linkableName(folder)), '');
    return this.#claim(parent + linkableName(name), `.${ending}`);
  }

  #folder(above: string, name: string): string {
    const key = sameFileKey(above + name);
    const path = this.#folders.get(key) ?? `${this.#claim(above + name, '')}/`;
    this.#folders.set(key, path);
    return path;
  }

  #claim(stem: string, ending: string): string {
    const key = sameFileKey(stem + ending);
    let path = stem + ending;
    let number = this.#taken.get(key) ?? 1;
    while (this.#taken.has(sameFileKey(path))) path = `${stem} ${++number}${ending}`;
    this.#taken.set(sameFileKey(path), 1).set(key, number);
    return path;
  }
}
