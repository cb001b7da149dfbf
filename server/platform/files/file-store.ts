/** Where uploaded files live. A key is a relative path whose extension gives the file's type. */
export interface FileStore {
  /** Resolves once the file would survive a power cut. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer>;
  /** A file that is not there is no fault. */
  remove(key: string): Promise<void>;
  /** An address that gives the file to anyone who has it, until `expiresAt` (ms since 1970). */
  signedUrl(key: string, expiresAt: number): Promise<string>;
}
