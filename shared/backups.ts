/** Why a backup was made, as it appears in the file's name and on screen. */
export const backupReasons = {
  opening: 'On opening',
  routine: 'While in use',
  asked: 'Asked for',
  import: 'Before an import',
  restore: 'Before a restore',
  migration: 'Before a format update',
  rescue: 'When its file was moved or replaced',
};

export type BackupReason = keyof typeof backupReasons;

export interface Backup {
  /** Its file's name. */
  id: string;
  at: string;
  reason: BackupReason;
}
