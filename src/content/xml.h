// XML, read with libxml2. Nothing is fetched and no entity is expanded.
#pragma once

#include "content/document.h"

// Fills an empty document, or notes a fault in its status.
void xml_parse(Document *document, const Buffer *text);
