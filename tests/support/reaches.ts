import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseSync } from 'vite';

/** Every node of a syntax tree. */
export function* nodesOf(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) if (typeof child === 'object') yield* nodesOf(child);
}

const modules = new Map();

/** A file's tree, its top-level declarations, and where each of its imports comes from. */
export function moduleAt(path: string) {
  if (modules.has(path)) return modules.get(path);
  const { program } = parseSync(path, readFileSync(path, 'utf8'));
  const [declared, imported] = [new Map(), new Map()];
  for (const statement of program.body) {
    if (statement.type === 'ImportDeclaration' && statement.source.value.startsWith('.')) {
      const from = resolve(dirname(path), statement.source.value);
      for (const each of statement.specifiers) imported.set(each.local.name, [from, each.imported?.name]);
    }
    const declaration = statement.declaration ?? statement;
    for (const each of declaration.declarations ?? [declaration]) declared.set(each.id?.name, each);
  }
  modules.set(path, { program, declared, imported });
  return modules.get(path);
}

/** The declaration that a name in a file stands for, and the file that holds it. */
export function lookUp(path: string, name: string) {
  const { declared, imported } = moduleAt(path);
  if (imported.has(name)) return lookUp(...imported.get(name));
  return name && declared.has(name) ? { path, node: declared.get(name) } : undefined;
}

/**
 * Whether code names `goal`, or names something that does. `services` gives the file in which a service's methods
 * are written, as the properties of an object.
 */
export function reaches(start, goal, services: Record<string, string>, seen = new Set()): boolean {
  if (!start || seen.has(start.node)) return false;
  seen.add(start.node);
  if (start.node === goal.node) return true;
  return [...nodesOf(start.node)].some((node) => {
    if (node.type === 'Identifier') return reaches(lookUp(start.path, node.name), goal, services, seen);
    const service = node.type === 'MemberExpression' && (node.object.name ?? node.object.property?.name);
    if (!Object.hasOwn(services, service)) return false;
    const path = services[service];
    const method = [...nodesOf(moduleAt(path).program)].find(({ key }) => key?.name === node.property.name);
    return reaches(method && { path, node: method }, goal, services, seen);
  });
}
