// XML files from the mod stack, read with libxml2. Nothing is fetched and no entity is expanded.
// The first fault sticks: after it the getters give their fallbacks, so a reader checks once for many of them.
#pragma once

#include "content/files.h"

#include <libxml/tree.h>

enum { XML_MAX_ELEMENTS = 2000000 };

// Shared by all the files that make up one asset.
typedef struct XmlStatus {
    Error error;
    bool failed;
} XmlStatus;

typedef const xmlNode *Element;

// The top element, which must be called `top`; NULL after a fault. `path` and `status` must last until xml_close.
Element xml_open(const Files *files, const char *path, const char *top, XmlStatus *status);
void xml_close(Element top);
const char *xml_path(Element element);
size_t xml_file_size(Element element);
// Notes "file:line: cause" and returns false.
bool xml_fail(Element element, const char *format, ...) PRINTF_LIKE(2, 3);

bool xml_is(Element element, const char *name);
// The first child, or the next sibling, of that name; of any name for NULL. `parent` may be NULL.
Element xml_child(Element parent, const char *name);
Element xml_next(Element element, const char *name);
// The text directly inside, which the caller frees.
char *xml_content(Element element);

// Attributes. `element` may be NULL.
const char *xml_text(Element element, const char *name, const char *fallback);
int64_t xml_integer(Element element, const char *name, int64_t fallback, int64_t low, int64_t high);
int xml_int(Element element, const char *name, int fallback, int low, int high);
// One that must be there; `low` after a fault.
int xml_required_int(Element element, const char *name, int low, int high);
double xml_number(Element element, const char *name, double fallback, double low, double high);
