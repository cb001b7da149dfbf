// What the build, the service worker and the page agree on about the studio's offline files.

export interface StudioFile {
  url: string;
  /** Null when the name carries a hash of the content. */
  revision: string | null;
  studio: {
    bytes: number;
    /** Set on the two builds of the runtime: a browser needs only the one that matches it. */
    relaxedSimd?: boolean;
  };
}

/** Each is answered with a StudioProgress. A page may be older than its service worker, so they never change. */
export type StudioMessage = 'STUDIO_PROGRESS' | 'KEEP_STUDIO';

export interface StudioProgress {
  state: 'absent' | 'downloading' | 'kept' | 'unreachable' | 'no-room';
  keptBytes: number;
  totalBytes: number;
}
