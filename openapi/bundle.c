/*
 * Merges YAML files into the one JSON document that the server embeds, routes from and serves:
 *
 *   bundle ROOT.yaml PART.yaml... > document.json
 *
 * Each part holds a piece of the same tree. Schemas that the document never refers to are left
 * out, so that OpenAPI and AsyncAPI can share one folder of them.
 */
#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

static const char schema_prefix[] = "#/components/schemas/";

static _Noreturn void die(const char *where, size_t line, const char *problem)
{
    fprintf(stderr, "%s:%zu: %s\n", where, line + 1, problem);
    exit(EXIT_FAILURE);
}

/* A plain scalar that JSON can read is a number, a boolean or null; all else is a string. */
static json_t *convert_scalar(const yaml_node_t *node)
{
    const char *text = (const char *)node->data.scalar.value;
    json_t *value = NULL;
    if (node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
        value = json_loads(text, JSON_DECODE_ANY, NULL);
    return value ? value : json_string(text);
}

static json_t *convert(const char *path, yaml_document_t *document, int index)
{
    const yaml_node_t *node = yaml_document_get_node(document, index);
    if (node->type == YAML_SCALAR_NODE)
        return convert_scalar(node);
    if (node->type == YAML_SEQUENCE_NODE) {
        json_t *array = json_array();
        for (yaml_node_item_t *item = node->data.sequence.items.start;
             item < node->data.sequence.items.top; item++)
            json_array_append_new(array, convert(path, document, *item));
        return array;
    }
    json_t *object = json_object();
    for (yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(document, pair->key);
        const char *name = (const char *)key->data.scalar.value;
        if (key->type != YAML_SCALAR_NODE || json_object_get(object, name))
            die(path, key->start_mark.line, "a key must be a scalar, and be given once");
        json_object_set_new(object, name, convert(path, document, pair->value));
    }
    return object;
}

static json_t *load(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        die(path, 0, "cannot be opened");
    yaml_parser_t parser;
    yaml_document_t document;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, file);
    if (!yaml_parser_load(&parser, &document))
        die(path, parser.problem_mark.line, parser.problem);
    if (!yaml_document_get_root_node(&document))
        die(path, 0, "is empty");
    json_t *tree = convert(path, &document, 1);
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    fclose(file);
    return tree;
}

/* Lists, such as the tags, are joined. Any other value may be defined by one file only. */
static void merge(json_t *into, json_t *part, const char *path)
{
    const char *key;
    json_t *value;
    json_object_foreach (part, key, value) {
        json_t *existing = json_object_get(into, key);
        if (!existing) {
            json_object_set(into, key, value);
        } else if (json_is_object(existing) && json_is_object(value)) {
            merge(existing, value, path);
        } else if (json_array_extend(existing, value) != 0) {
            fprintf(stderr, "%s: \"%s\" is already defined by another file\n", path, key);
            exit(EXIT_FAILURE);
        }
    }
}

/* Copies to `used` each schema that `node` refers to, directly or through another. */
static void collect(json_t *node, json_t *schemas, json_t *used)
{
    const char *ref = json_string_value(json_object_get(node, "$ref"));
    if (ref && strncmp(ref, schema_prefix, strlen(schema_prefix)) == 0) {
        const char *name = ref + strlen(schema_prefix);
        json_t *schema = json_object_get(schemas, name);
        if (!schema)
            die(ref, 0, "no such schema");
        if (!json_object_get(used, name)) {
            json_object_set(used, name, schema);
            collect(schema, schemas, used);
        }
    }
    const char *key;
    size_t index;
    json_t *child;
    json_object_foreach (node, key, child)
        collect(child, schemas, used);
    json_array_foreach (node, index, child)
        collect(child, schemas, used);
}

static void drop_unused_schemas(json_t *document)
{
    json_t *components = json_object_get(document, "components");
    json_t *schemas = json_incref(json_object_get(components, "schemas"));
    json_t *used = json_object();
    json_object_del(components, "schemas");
    collect(document, schemas, used);
    json_object_set_new(components, "schemas", used);
    json_decref(schemas);
}

int main(int argc, char **argv)
{
    json_t *document = json_object();
    for (int i = 1; i < argc; i++) {
        json_t *part = load(argv[i]);
        merge(document, part, argv[i]);
        json_decref(part);
    }
    drop_unused_schemas(document);
    bool written = json_dumpf(document, stdout, JSON_COMPACT) == 0 && fflush(stdout) == 0;
    json_decref(document);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
