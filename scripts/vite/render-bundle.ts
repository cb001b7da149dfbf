import { basename, dirname, join } from 'node:path';
import { build, type Plugin, type PluginOption } from 'vite';
import { RENDER_BUNDLE } from '../../src/domain/first-paint.ts';
import { isServerDrawn } from '../../src/domain/metadata/pages.ts';

/** Large, and reached only by a dynamic import that the server never makes. */
const BROWSER_ONLY = /\/src\/(engine\/|local\/store\/open-workspace|local\/backup\/|routes\/-workspace)/;

/** Builds src/render.tsx, with all that it needs, into one file for the server to call. */
export function renderBundle(plugins: () => PluginOption[]): Plugin {
  return {
    name: 'toile:render-bundle',
    apply: 'build',
    async writeBundle(): Promise<void> {
      const { root, build: client, logLevel } = this.environment.getTopLevelConfig();
      await build({
        root,
        logLevel,
        configFile: false,
        publicDir: false,
        plugins: [leaveOutTheStudio(), ...plugins()],
        ssr: { noExternal: true },
        define: { 'process.env.NODE_ENV': '"production"' },
        build: {
          ssr: 'src/render.tsx',
          outDir: join(client.outDir, dirname(RENDER_BUNDLE)),
          emptyOutDir: true,
          assetsInlineLimit: client.assetsInlineLimit,
          rolldownOptions: {
            checks: client.rolldownOptions.checks,
            output: { entryFileNames: basename(RENDER_BUNDLE), codeSplitting: false },
          },
        },
      });
    },
  };
}

/** The pages that only a browser draws would bring the engine, its workers and its models into this build too. */
function leaveOutTheStudio(): Plugin {
  const absent = '\0toile:absent';
  return {
    name: 'toile:leave-out-the-studio',
    enforce: 'pre',
    async resolveId(source, importer, { kind }): Promise<string | undefined> {
      if (kind !== 'dynamic-import' || !importer) return undefined;
      const route = importer.match(/\/src\/routes\/(.+)\.tsx$/)?.[1];
      if (route && source.includes('tsr-split')) return isServerDrawn(pathOf(route)) ? undefined : absent;
      return BROWSER_ONLY.test((await this.resolve(source, importer))?.id ?? '') ? absent : undefined;
    },
    load: (id) => (id === absent ? 'export {};' : undefined),
  };
}

/** "dashboard.index" is /dashboard, and "shared/$id" is /shared/$id. */
function pathOf(routeFile: string): string {
  return `/${routeFile.replaceAll('.', '/').replace(/\/?index$/, '')}`;
}
