// Gives whoever imports game/engine.ts a module whose applyAction records.
import type { InitializeHook, ResolveHook } from 'node:module';

export type Settings = { recorder: string; file: string };

let settings: Settings;

export const initialize: InitializeHook<Settings> = (data) => {
  settings = data;
};

// A function declaration and `var` exist before the module runs, which an import cycle needs.
function wrapperOf(engine: string): string {
  return `import * as engine from ${JSON.stringify(engine)};
    import { recording } from ${JSON.stringify(settings.recorder)};
    export * from ${JSON.stringify(engine)};
    var apply;
    export function applyAction(...all) {
      return (apply ??= recording(engine, ${JSON.stringify(settings.file)}))(...all);
    }`;
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  const found = await next(specifier, context);
  if (!found.url.endsWith('/game/engine.ts') || context.parentURL?.startsWith('data:')) return found;
  const url = `data:text/javascript,${encodeURIComponent(wrapperOf(found.url))}`;
  return { url, format: 'module', shortCircuit: true };
};
