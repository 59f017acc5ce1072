#include "content/xml.h"

#include <errno.h>
#include <inttypes.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <stdarg.h>
#include <string.h>

// Hangs from the parser and then from its document.
typedef struct Source {
    const char *path;
    XmlStatus *status;
    size_t size;
    int elements;
} Source;

static bool fail_at(const Source *source, long line, const char *cause) {
    if (!source->status->failed)
        error_set(&source->status->error, "%s:%ld: %.*s", source->path, line, (int)strcspn(cause, "\n"), cause);
    source->status->failed = true;
    return false;
}

static void stop(xmlParserCtxt *parser, const char *cause) {
    fail_at(parser->_private, xmlSAX2GetLineNumber(parser), cause);
    xmlStopParser(parser);
}

static void on_error(void *parser, const xmlError *problem) {
    if (problem->level != XML_ERR_FATAL) return;
    Error cause;
    error_set(&cause, "malformed XML: %s", problem->message);
    fail_at(((xmlParserCtxt *)parser)->_private, problem->line, cause.text);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libxml2 fixes the signature
static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id, const xmlChar *system_id,
                      xmlChar *content) {
    (void)name, (void)type, (void)public_id, (void)system_id, (void)content;
    stop(parser, "XML entities are not allowed");
}

static void on_element(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int space_count,
                       const xmlChar **spaces, int attribute_count, int defaulted, const xmlChar **attributes) {
    xmlParserCtxt *parser = context;
    Source *source = parser->_private;
    if (++source->elements <= XML_MAX_ELEMENTS) {
        xmlSAX2StartElementNs(parser, name, prefix, uri, space_count, spaces, attribute_count, defaulted, attributes);
        return;
    }
    Error cause;
    error_set(&cause, "there are more than %d XML elements", XML_MAX_ELEMENTS);
    stop(parser, cause.text);
}

static xmlDoc *parse(const Buffer *text, Source *source) {
    xmlParserCtxt *parser = xmlNewParserCtxt();
    if (!parser) memory_exhausted();
    parser->_private = source;
    parser->sax->serror = (xmlStructuredErrorFunc)on_error; // its constness differs between versions
    parser->sax->entityDecl = on_entity;
    parser->sax->startElementNs = on_element;
    // HUGE admits the layers of a large map. It also lifts the guard on entities, which on_entity makes needless.
    int options = XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_BIG_LINES | XML_PARSE_NOCDATA;
    xmlDoc *document = xmlCtxtReadMemory(parser, text->data, (int)text->size, NULL, NULL, options);
    xmlFreeParserCtxt(parser);
    return document;
}

Element xml_open(const Files *files, const char *path, const char *top, XmlStatus *status) {
    Buffer text = {0};
    if (status->failed || !files_read_text(files, path, &text, &status->error)) {
        status->failed = true;
        buffer_free(&text);
        return NULL;
    }
    Source *source = memory_alloc(sizeof *source);
    *source = (Source){path, status, text.size, 0};
    char first = text.data[strspn(text.data, " \t\n")];
    if (first == '{')
        fail_at(source, 1, "Tiled's JSON formats are not supported yet; save it as XML (.tmx, .tsx, .tx)");
    if (!first) fail_at(source, 1, "the file is empty");
    xmlDoc *document = status->failed ? NULL : parse(&text, source);
    buffer_free(&text);
    Element element = document ? xmlDocGetRootElement(document) : NULL;
    if (element) {
        document->_private = source;
        if (!xml_is(element, top)) xml_fail(element, "expected <%s>, but found <%s>", top, (const char *)element->name);
        if (!status->failed) return element;
    }
    fail_at(source, 1, "malformed XML");
    xmlFreeDoc(document);
    free(source);
    return NULL;
}

static Source *source_of(Element element) {
    return element->doc->_private;
}

void xml_close(Element top) {
    if (!top) return;
    free(source_of(top));
    xmlFreeDoc(top->doc);
}

const char *xml_path(Element element) {
    return source_of(element)->path;
}

size_t xml_file_size(Element element) {
    return source_of(element)->size;
}

bool xml_fail(Element element, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return fail_at(source_of(element), xmlGetLineNo(element), cause.text);
}

bool xml_is(Element element, const char *name) {
    return strcmp((const char *)element->name, name) == 0;
}

static Element first_from(Element node, const char *name) {
    while (node && (node->type != XML_ELEMENT_NODE || (name && !xml_is(node, name)))) node = node->next;
    return node;
}

Element xml_child(Element parent, const char *name) {
    return parent ? first_from(parent->children, name) : NULL;
}

Element xml_next(Element element, const char *name) {
    return first_from(element->next, name);
}

char *xml_content(Element element) {
    Buffer text = {0};
    buffer_extend(&text, 0);
    for (Element node = element->children; node; node = node->next)
        if (node->type == XML_TEXT_NODE) buffer_add(&text, node->content, strlen((const char *)node->content));
    return text.data;
}

const char *xml_text(Element element, const char *name, const char *fallback) {
    for (const xmlAttr *attribute = element ? element->properties : NULL; attribute; attribute = attribute->next) {
        if (strcmp((const char *)attribute->name, name) != 0) continue;
        Element value = attribute->children;
        return value && value->type == XML_TEXT_NODE ? (const char *)value->content : "";
    }
    return fallback;
}

static bool used_whole(const char *text, const char *end) {
    return end > text && !end[strspn(end, " ")];
}

int64_t xml_integer(Element element, const char *name, int64_t fallback, int64_t low, int64_t high) {
    const char *text = xml_text(element, name, NULL);
    if (!text) return fallback;
    char *end;
    errno = 0;
    int64_t value = strtoll(text, &end, 10);
    if (!errno && used_whole(text, end) && value >= low && value <= high) return value;
    xml_fail(element, "'%s' of <%s> is '%.40s'; it must be a whole number from %" PRId64 " to %" PRId64, name,
             (const char *)element->name, text, low, high);
    return fallback;
}

int xml_int(Element element, const char *name, int fallback, int low, int high) {
    return (int)xml_integer(element, name, fallback, low, high);
}

int xml_required_int(Element element, const char *name, int low, int high) {
    if (!xml_text(element, name, NULL)) xml_fail(element, "<%s> has no '%s'", (const char *)element->name, name);
    return xml_int(element, name, low, low, high);
}

double xml_number(Element element, const char *name, double fallback, double low, double high) {
    const char *text = xml_text(element, name, NULL);
    if (!text) return fallback;
    char *end;
    double value = strtod(text, &end);
    if (used_whole(text, end) && value >= low && value <= high) return value;
    xml_fail(element, "'%s' of <%s> is '%.40s'; it must be a number from %g to %g", name, (const char *)element->name,
             text, low, high);
    return fallback;
}
