/** Where the file store keeps all of one account's pictures. */
export function pictureFolder(accountId: string): string {
  return `pictures/${accountId}`;
}
