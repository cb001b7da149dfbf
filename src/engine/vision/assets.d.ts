// Provided by scripts/vite/litert-loader.ts.
declare module 'virtual:litert-glue/*' {
  const factory: (options: { locateFile(): string }) => Promise<unknown>;
  export default factory;
}

declare module 'virtual:face-landmark-model' {
  const url: string;
  export default url;
}
