#include "content/document.h"

#include "base/hash.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

bool document_fail(const Document *document, int line, const char *format, ...) {
    Status *status = document->status;
    if (status->failed) return false;
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    status->failed = true;
    return error_set(&status->error, "%s:%d: %.*s", document->path, line, (int)strcspn(cause.text, "\n"), cause.text);
}

Node *document_add(Document *document, Node *parent, const char *name, int line) {
    if (++document->node_count > DOCUMENT_MAX_NODES)
        document_fail(document, line, "the file has more than %d elements", DOCUMENT_MAX_NODES);
    Node *node = hoard_alloc(&document->hoard, sizeof *node);
    *node = (Node){.name = name, .text = "", .parent = parent, .document = document, .line = line};
    if (!parent) return document->top = node;
    *(parent->last ? &parent->last->next : &parent->first) = node;
    return parent->last = node;
}

void node_set(Node *node, const char *name, const char *value) {
    Attribute *attribute = hoard_alloc(&node->document->hoard, sizeof *attribute);
    *attribute = (Attribute){name, value, node->attributes};
    node->attributes = attribute;
}

bool node_is(const Node *node, const char *name) {
    return strcmp(node->name, name) == 0;
}

static const Node *first_from(const Node *node, const char *name) {
    while (node && name && !node_is(node, name)) node = node->next;
    return node;
}

const Node *node_child(const Node *parent, const char *name) {
    return parent ? first_from(parent->first, name) : NULL;
}

const Node *node_next(const Node *node, const char *name) {
    return first_from(node->next, name);
}

uint64_t node_hash(const Node *node, const char *ignored) {
    uint64_t hash = hash_add(hash_text(node->name), hash_text(node->text));
    for (const Attribute *attribute = node->attributes; attribute; attribute = attribute->next)
        if (strcmp(attribute->name, ignored) != 0)
            hash = hash_add(hash_add(hash, hash_text(attribute->name)), hash_text(attribute->value));
    NODE_EACH (child, node, NULL) hash = hash_add(hash, node_hash(child, ignored));
    return hash;
}

const char *node_text(const Node *node, const char *name, const char *fallback) {
    for (const Attribute *attribute = node ? node->attributes : NULL; attribute; attribute = attribute->next)
        if (attribute->name[0] == name[0] && strcmp(attribute->name, name) == 0) return attribute->value;
    return fallback;
}

static void refuse(const Node *node, const char *name, const char *wanted) {
    NODE_FAIL(node, "the %s's '%s' is '%.40s'; it must be %s", node->name, name, node_text(node, name, ""), wanted);
}

double node_number(const Node *node, const char *name, double fallback, double low, double high) {
    const char *text = node_text(node, name, "");
    if (!*text) return fallback;
    char *end;
    double value = strtod(text, &end);
    if (end > text && !end[strspn(end, " ")] && value >= low && value <= high) return value;
    Error wanted;
    error_set(&wanted, "a number from %g to %g", low, high);
    refuse(node, name, wanted.text);
    return fallback;
}

int64_t node_integer(const Node *node, const char *name, int64_t fallback, int64_t low, int64_t high) {
    const char *text = node_text(node, name, "");
    if (!*text) return fallback;
    char *end;
    errno = 0;
    int64_t value = strtoll(text, &end, 10);
    bool read = !errno && end > text;
    if (*end == '.') end += 1 + strspn(end + 1, "0");
    if (read && !end[strspn(end, " ")] && value >= low && value <= high) return value;
    Error wanted;
    error_set(&wanted, "a whole number from %" PRId64 " to %" PRId64, low, high);
    refuse(node, name, wanted.text);
    return fallback;
}

int node_int(const Node *node, const char *name, int fallback, int low, int high) {
    return (int)node_integer(node, name, fallback, low, high);
}

int node_required_int(const Node *node, const char *name, int low, int high) {
    if (!*node_text(node, name, "")) NODE_FAIL(node, "the %s has no '%s'", node->name, name);
    return node_int(node, name, low, low, high);
}

bool node_flag(const Node *node, const char *name, bool fallback) {
    return node_choice(node, name, fallback, (const char *const[]){"0", "1", "false", "true", NULL}) % 2;
}

int node_choice(const Node *node, const char *name, int fallback, const char *const *choices) {
    const char *text = node_text(node, name, "");
    if (!*text) return fallback;
    for (int i = 0; choices[i]; i++)
        if (strcmp(choices[i], text) == 0) return i;
    Error wanted = {""};
    for (int i = 0; choices[i]; i++)
        error_set(&wanted, "%s%s%s", wanted.text, !i ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    refuse(node, name, wanted.text);
    return fallback;
}
