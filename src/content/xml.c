#include "content/xml.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

enum { LARGEST_COPIED_TEXT = 4096 };

// libxml2 builds no tree and is fed piece by piece, as either would be one more copy of a large file.
typedef struct Parse {
    Document *document;
    xmlParserCtxt *parser;
    const char *unread;
    size_t unread_size;
    Node *open;
    int depth;
    Buffer text; // since the last tag
} Parse;

static int feed(void *context, char *bytes, int room) {
    Parse *parse = context;
    size_t size = parse->document->status->failed ? 0 : MIN((size_t)room, parse->unread_size);
    memcpy(bytes, parse->unread, size);
    parse->unread += size;
    parse->unread_size -= size;
    return (int)size;
}

static void on_error(void *context, const xmlError *problem) {
    const Parse *parse = context;
    if (problem->level == XML_ERR_FATAL)
        document_fail(parse->document, problem->line, "malformed XML: %s", problem->message);
}

static void stop(const Parse *parse, const char *cause) {
    document_fail(parse->document, xmlSAX2GetLineNumber(parse->parser), "%s", cause);
    xmlStopParser(parse->parser);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libxml2 fixes the signature
static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id, const xmlChar *system_id,
                      xmlChar *content) {
    (void)name, (void)type, (void)public_id, (void)system_id, (void)content;
    stop(context, "XML entities are not allowed");
}

// A default would be copied into every element, which multiplies a file's size as an entity does.
static void on_attribute_list(void *context, const xmlChar *element, const xmlChar *name, int type, int use,
                              const xmlChar *value, xmlEnumeration *choices) {
    (void)element, (void)name, (void)type, (void)use;
    xmlFreeEnumeration(choices);
    if (value) stop(context, "XML attribute defaults are not allowed");
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int space_count,
                     const xmlChar **spaces, int attribute_count, int defaulted, const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)space_count, (void)spaces, (void)defaulted;
    Parse *parse = context;
    Hoard *hoard = &parse->document->hoard;
    parse->text.size = 0;
    parse->open = document_add(parse->document, parse->open, hoard_text(hoard, (const char *)name),
                               xmlSAX2GetLineNumber(parse->parser));
    // Each is a name, a prefix, a namespace, and the two ends of its value.
    for (; attribute_count-- > 0; attributes += 5)
        node_set(parse->open, hoard_text(hoard, (const char *)attributes[0]),
                 hoard_copy(hoard, attributes[3], (size_t)(attributes[4] - attributes[3])));
    if (++parse->depth > DOCUMENT_MAX_DEPTH) stop(parse, "the XML is nested too deeply");
}

static void on_text(void *context, const xmlChar *text, int size) {
    buffer_add(&((Parse *)context)->text, text, (size_t)size);
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    Parse *parse = context;
    Hoard *hoard = &parse->document->hoard;
    if (parse->text.size > LARGEST_COPIED_TEXT) {
        parse->open->text = hoard_adopt(hoard, parse->text.data);
        parse->text = (Buffer){0};
    } else if (parse->text.size && !parse->open->first) {
        parse->open->text = hoard_copy(hoard, parse->text.data, parse->text.size);
    }
    parse->text.size = 0;
    parse->open = parse->open->parent;
    parse->depth--;
}

void xml_parse(Document *document, const Buffer *text) {
    Parse parse = {.document = document, .unread = text->data, .unread_size = text->size};
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .serror = (xmlStructuredErrorFunc)on_error, // its constness differs between versions
                             .entityDecl = on_entity,
                             .attributeDecl = on_attribute_list,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .ignorableWhitespace = on_text};
    parse.parser = xmlCreateIOParserCtxt(&handler, &parse, feed, NULL, &parse, XML_CHAR_ENCODING_NONE);
    if (!parse.parser) memory_exhausted();
    // NOENT turns "&amp;" in an attribute into "&". No other entity exists, since on_entity refuses to declare any.
    xmlCtxtUseOptions(parse.parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_NOCDATA);
    if (xmlParseDocument(parse.parser) != 0 || !document->top) document_fail(document, 1, "malformed XML");
    xmlFreeDoc(parse.parser->myDoc);
    xmlFreeParserCtxt(parse.parser);
    buffer_free(&parse.text);
}
