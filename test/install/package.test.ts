import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { parseAst, Visitor } from 'vite';
import { expect, it } from 'vitest';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== '.built')
    .map((entry) => relative('.', join(entry.parentPath, entry.name)).replaceAll(sep, '/'));

function importsOf(file) {
  const found = [];
  const note = ({ source }) => source && found.push(source.value ?? `a computed name in ${file}`);
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportNamedDeclaration: note,
    ExportAllDeclaration: note,
  }).visit(parseAst(readFileSync(file, 'utf8')));
  return found;
}

const packageOf = (specifier) => specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');

it('packs the command, the built server and the built client, and nothing else of the checkout', () => {
  const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' }));

  const built = [...filesIn('dist/server'), ...filesIn('dist/client')];
  expect(built).toEqual(expect.arrayContaining(['dist/server/cli.js', 'dist/client/index.html']));
  expect(files.map(({ path }) => path).sort()).toEqual(
    ['LICENSE', 'README.md', 'package.json', 'bin/sortie.js', ...built].sort(),
  );
});

it('builds a server that imports only Node and the packages that are installed with it', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

  const imports = filesIn('dist/server').flatMap(importsOf);
  const packages = imports.filter((specifier) => !/^(\.\/|node:)/.test(specifier)).map(packageOf);

  expect(packages).toEqual(expect.arrayContaining(['colyseus', '@dimforge/rapier3d-compat']));
  expect(packages.filter((name) => !(name in dependencies))).toEqual([]);
});
