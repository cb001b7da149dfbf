/** The browser may still be reading the file long after the click. */
const DOWNLOAD_STARTED_MS = 60_000;

/** Hands a file to the browser's downloads. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTED_MS);
}
