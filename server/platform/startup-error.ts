/** Something the operator can put right. It is printed as its message alone, with no stack. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}
