import type { Refusal } from './refusal.ts';
import type { Report } from './report.ts';

/** One call of the API, as every host carries it. */
export interface Call {
  name: string;
  input?: unknown;
  /** The open campaign that the caller is looking at. A call meant for another one is refused. */
  campaign?: string;
  /** An id of the caller's choosing, to ask how far the call has got or to cancel it. */
  job?: string;
  /**
   * Sent by a screen: what the GM has been shown of this command's effects. One that would do more than that and
   * its button say is refused, with a report to show.
   */
  shown?: string[];
}

/** Stands for every table, when another process changed the file or another campaign was opened. */
export const EVERYTHING = '*';

/** What to show the GM before a command is sent again, with this `shown`. */
export interface ToShow {
  report: Report;
  shown: string[];
}

export type Reply<Result = unknown> =
  | {
      ok: true;
      result: Result;
      /** The tables that a query read. It is worth asking again when one of them changes. */
      read: string[];
      changed: string[];
      /** The undo step that a command made. */
      step: string | null;
      /** The id of the step that the call made, undid or redid. */
      stepId?: number;
    }
  | ({
      ok: false;
      error: string;
      /** Where `error` names a field of the input, the same in a form's words. */
      onScreen?: string;
      kind: Refusal['kind'] | 'fault';
    } & Partial<ToShow>);

/** Sent to every window. */
export interface Change {
  tables: string[];
  /** A draft was written, by the window with this id. The players' window hears this too, so it holds no text. */
  draftBy?: string;
}

/** A result that is a file. Hosts carry its bytes as they are, not as JSON. */
export interface FileResult {
  fileName: string;
  mime: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export function isFileResult(result: unknown): result is FileResult {
  return (
    typeof result === 'object' && result !== null && 'bytes' in result && result.bytes instanceof Uint8Array
  );
}
