export interface PictureFile {
  blob: Blob;
  width: number;
  height: number;
}

export interface TakenPhoto {
  /** Up to 4096 px, for drawing and exports. */
  master: PictureFile;
  /** Up to 1024 px and 500 KB. */
  preview: PictureFile;
}
