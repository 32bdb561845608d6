export interface JsonSchema {
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  additionalProperties?: boolean | JsonSchema;
  required?: string[];
  items?: JsonSchema;
  format?: string;
}

const formats: Record<string, string> = {
  date: '2000-03-14',
  'date-time': '2000-03-14T09:00:00Z',
  time: '09:00:00',
  email: 'sample@example.com',
  uri: 'https://example.com/',
  uuid: '00000000-0000-4000-8000-000000000000',
};

/** Anthropic's SDK moves the bounds that the API does not take into the description. */
function bound(schema: JsonSchema, name: string): number | undefined {
  const value = Reflect.get(schema, name) ?? schema.description?.match(`\\b${name}: (-?[\\d.]+)`)?.[1];
  return value === undefined ? undefined : Number(value);
}

/** A value that satisfies the schema, except for a string's `pattern`. Booleans are false; an enum gives its first. */
export function sample(schema: JsonSchema, root = schema, label = '예시'): unknown {
  if (schema.$ref) return sample(root.$defs?.[schema.$ref.split('/').at(-1) ?? ''] ?? {}, root, label);
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  const option = (schema.anyOf ?? schema.oneOf)?.[0];
  if (option) return sample(option, root, label);

  switch ([schema.type].flat()[0]) {
    case 'object': {
      const rest = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : {};
      const keys = new Set([...Object.keys(schema.properties ?? {}), ...(schema.required ?? [])]);
      return Object.fromEntries(
        [...keys].map((key) => [key, sample(schema.properties?.[key] ?? rest, root, label)]),
      );
    }
    case 'array': {
      const length = Math.min(
        Math.max(bound(schema, 'minItems') ?? 1, 1),
        bound(schema, 'maxItems') ?? Infinity,
      );
      return Array.from({ length }, (_, index) => sample(schema.items ?? {}, root, `${label} ${index + 1}`));
    }
    case 'string':
      return (
        formats[schema.format ?? ''] ??
        label.padEnd(bound(schema, 'minLength') ?? 0, '요').slice(0, bound(schema, 'maxLength'))
      );
    case 'integer':
    case 'number': {
      const least = bound(schema, 'minimum') ?? (bound(schema, 'exclusiveMinimum') ?? 0) + 1;
      const most = bound(schema, 'maximum') ?? (bound(schema, 'exclusiveMaximum') ?? Infinity) - 1;
      return Math.min(Math.max(1, least), most);
    }
    case 'boolean':
      return false;
    default:
      return null;
  }
}
