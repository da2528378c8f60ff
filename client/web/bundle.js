// Bundles `site/` into `dist/`, which is committed so that building the server needs no Node.
// Usage: node client/web/bundle.js [--check]

import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import { build } from 'esbuild';

const ROOT = join(import.meta.dirname, '../..');
const SITE = join(import.meta.dirname, 'site');
const DIST = join(import.meta.dirname, 'dist');
/** Served under `assets/`, with a hash of their content in their names. */
const ENTRY_POINTS = ['src/main.js', 'css/index.css', 'icon-192.png', 'icon-512.png'];

/** @type {(path: string) => Promise<string>} */
const readText = async (path) => (await readFile(path, 'utf8')).replaceAll('\r\n', '\n');
/** @type {(path: string) => string} */
const pathInDist = (path) => relative(DIST, path).replaceAll(sep, '/');

/**
 * @param {import('esbuild').BuildOptions} [overrides]
 * @returns {Promise<Map<string, Buffer>>} Every file of the site, by its path.
 */
export async function bundle(overrides = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: SITE,
    entryPoints: ENTRY_POINTS,
    entryNames: 'assets/[name]-[hash]',
    outdir: DIST,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.png': 'copy' },
    banner: { js: '/*! Licences: ../licenses.txt */' },
    metafile: true,
    write: false,
    ...overrides,
  });
  const icon = (await readText(join(SITE, 'icon.svg'))).trim();
  const urls = new Map([['icon.svg', `data:image/svg+xml,${encodeURIComponent(icon)}`]]);
  for (const [output, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
    urls.set(entryPoint ?? Object.keys(inputs)[0], pathInDist(join(SITE, output)));
  }
  /** Replaces each `{{source}}` with the URL of what was made from it. @param {string} name */
  const fill = async (name) =>
    (await readText(join(SITE, name))).replace(/{{(.*?)}}/g, (_, source) => {
      if (!urls.has(source)) throw new Error(`site/${name} names ${source}, which is not bundled`);
      return urls.get(source);
    });

  const page = (await fill('index.html')).replace(/^ *<!--.*-->\n/gm, '');
  const [, inlineScript] = /<script>(.*?)<\/script>/s.exec(page);
  const texts = {
    'index.html': page,
    'manifest.webmanifest': await fill('manifest.webmanifest'),
    'licenses.txt': await licenses(),
    // The Content-Security-Policy allows this one inline script.
    'script-hash.txt': `sha256-${createHash('sha256').update(inlineScript).digest('base64')}`,
    // Addresses that stay the same from one release to the next.
    'icon.svg': `${icon}\n`,
    'src/main.js': `export * from '../${urls.get('src/main.js')}';\n`,
  };
  return new Map([
    ...outputFiles.map(({ path, contents }) => [pathInDist(path), Buffer.from(contents)]),
    ...Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]),
  ]);
}

/** The licences of the game and of the libraries in its bundle. */
async function licenses() {
  const { dependencies } = JSON.parse(await readText(join(ROOT, 'package.json')));
  const sections = [`Arena\n\n${await readText(join(ROOT, 'LICENSE'))}`];
  for (const [name, version] of Object.entries(dependencies)) {
    const license = await readText(join(ROOT, 'node_modules', name, 'LICENSE'));
    sections.push(`${name} ${version}\n\n${license}`);
  }
  return sections.join('\n\n');
}

/** The paths that are missing from `dist/`, differ there, or are left over. @param {Map<string, Buffer>} files */
async function stalePaths(files) {
  const stale = new Set(files.keys());
  for (const entry of await readdir(DIST, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || entry.name.startsWith('.')) continue;
    const path = join(entry.parentPath, entry.name);
    if (files.get(pathInDist(path))?.equals(await readFile(path))) stale.delete(pathInDist(path));
    else stale.add(pathInDist(path));
  }
  return [...stale];
}

/** @param {string[]} flags */
async function main(flags) {
  if (flags.some((flag) => flag !== '--check')) throw new Error('usage: bundle.js [--check]');
  await mkdir(DIST, { recursive: true });
  const files = await bundle();
  const stale = await stalePaths(files);
  if (flags.includes('--check') && stale.length > 0) {
    console.error(`client/web/dist is stale (${stale.join(', ')}): run \`npm run bundle\``);
    process.exitCode = 1;
    return;
  }
  // Unchanged files are left alone, so that cargo does not rebuild the server for them.
  for (const path of stale) {
    await mkdir(dirname(join(DIST, path)), { recursive: true });
    await (files.has(path) ? writeFile(join(DIST, path), files.get(path)) : rm(join(DIST, path)));
  }
}

if (basename(process.argv[1] ?? '') === 'bundle.js') await main(process.argv.slice(2));
