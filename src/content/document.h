// A file as a tree of named nodes with attributes, whichever syntax it was written in.
// The first fault sticks: after it the getters give their fallbacks, so a reader checks once for many of them.
#pragma once

#include "base/error.h"
#include "content/hoard.h"

enum { DOCUMENT_MAX_NODES = 2000000, DOCUMENT_MAX_DEPTH = 200 };

// Shared by all the files that make up one asset.
typedef struct Status {
    Error error;
    bool failed;
} Status;

typedef struct Attribute {
    const char *name, *value;
    const struct Attribute *next;
} Attribute;

typedef struct Node {
    const char *name;
    const char *text; // directly inside it; never NULL
    const Attribute *attributes;
    struct Node *parent, *first, *last, *next;
    struct Document *document;
    int line;
} Node;

// Start with `path` and `status` set, which must outlast it. It must not move, and is freed by freeing its hoard.
typedef struct Document {
    const char *path;
    Status *status;
    Node *top;
    int node_count;
    Hoard hoard;
} Document;

// These note "file:line: cause" and return false.
bool document_fail(const Document *document, int line, const char *format, ...) PRINTF_LIKE(3, 4);
#define NODE_FAIL(node, ...) document_fail((node)->document, (node)->line, __VA_ARGS__)

// For parsers. Names and values must last as long as the document. A NULL parent makes the top node.
Node *document_add(Document *document, Node *parent, const char *name, int line);
void node_set(Node *node, const char *name, const char *value);

bool node_is(const Node *node, const char *name);
// The first child, or the next sibling, of that name; of any name for NULL. `parent` may be NULL.
const Node *node_child(const Node *parent, const char *name);
const Node *node_next(const Node *node, const char *name);
#define NODE_EACH(child, parent, name)                                                                                 \
    for (const Node *(child) = node_child(parent, name); (child) && !(child)->document->status->failed;                \
         (child) = node_next(child, name))
// Of its name, text and attributes but `ignored`, and all that is inside it.
uint64_t node_hash(const Node *node, const char *ignored);

// Attributes. `node` may be NULL. Except as text, an empty one counts as absent.
const char *node_text(const Node *node, const char *name, const char *fallback);
double node_number(const Node *node, const char *name, double fallback, double low, double high);
int64_t node_integer(const Node *node, const char *name, int64_t fallback, int64_t low, int64_t high);
int node_int(const Node *node, const char *name, int fallback, int low, int high);
// One that must be there; `low` after a fault.
int node_required_int(const Node *node, const char *name, int low, int high);
// Written as 1, 0, true or false.
bool node_flag(const Node *node, const char *name, bool fallback);
// A place in `choices`, which ends with NULL.
int node_choice(const Node *node, const char *name, int fallback, const char *const *choices);
