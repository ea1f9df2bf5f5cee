// Gives whoever imports game/engine.ts a module whose functions record.
import { readFileSync } from 'node:fs';
import type { InitializeHook, ResolveHook } from 'node:module';

export type Settings = { recorder: string; file: string };

const RECORDED = ['applyAction', 'normalizeAutomaticGame'];

let settings: Settings;

export const initialize: InitializeHook<Settings> = (data) => {
  settings = data;
};

// A function declaration and `var` exist before the module runs, which an import cycle needs.
function wrapperOf(engine: string): string {
  const source = readFileSync(new URL(engine), 'utf8');
  const functions = RECORDED.filter((name) => source.includes(name)).map(
    (name) => `export function ${name}(...all) {
      return (recorder ??= new Recorder(engine, ${JSON.stringify(settings.file)})).${name}(...all);
    }`,
  );
  return `import * as engine from ${JSON.stringify(engine)};
    import { Recorder } from ${JSON.stringify(settings.recorder)};
    export * from ${JSON.stringify(engine)};
    var recorder;
    ${functions.join('\n')}`;
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  const found = await next(specifier, context);
  if (!found.url.endsWith('/game/engine.ts') || context.parentURL?.startsWith('data:')) return found;
  const url = `data:text/javascript,${encodeURIComponent(wrapperOf(found.url))}`;
  return { url, format: 'module', shortCircuit: true };
};
