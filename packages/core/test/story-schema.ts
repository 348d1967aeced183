import { readdirSync, readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import ts from 'typescript';
import { definitions, storySchema } from '../src/adventure/check/schema.js';

const folder = new URL('../src/adventure/', import.meta.url);
const files = [
  'types.ts',
  ...readdirSync(new URL('story/', folder)).map((file) => `story/${file}`),
];
const interfaces = new Map(
  files
    .map((file) =>
      ts.createSourceFile(
        file,
        readFileSync(new URL(file, folder), 'utf8'),
        ts.ScriptTarget.Latest,
        true,
      ),
    )
    .flatMap(({ statements }) => statements.filter(ts.isInterfaceDeclaration))
    .map((declaration) => [declaration.name.text, declaration]),
);

/** The fields of the first object type within a type, such as a list's or a table's entries. */
function membersOf(node) {
  if (ts.isTypeLiteralNode(node) || ts.isInterfaceDeclaration(node)) return node.members;
  return interfaces.get(node.typeName?.text)?.members ?? node.forEachChild(membersOf);
}

/** The JSON Schema of a story, with each field described by its doc comment. */
export function describedSchema() {
  const root = JSON.parse(JSON.stringify(toJsonSchema(storySchema, { definitions })));

  function describe(schema, type) {
    const inner = schema.$ref
      ? root.$defs[schema.$ref.split('/').at(-1)]
      : (schema.items ?? schema.additionalProperties);
    if (inner) return describe(inner, type);
    for (const [name, field] of Object.entries<{ description?: string }>(schema.properties ?? {})) {
      const member = membersOf(type)?.find((one) => one.name.text === name);
      if (member?.jsDoc)
        field.description = ts.getTextOfJSDocComment(member.jsDoc[0].comment).replace(/\s+/g, ' ');
      describe(field, member?.type ?? type);
    }
  }

  describe(root, interfaces.get('Story'));
  return { title: 'Story', ...root };
}
