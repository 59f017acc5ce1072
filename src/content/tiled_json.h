// Tiled's JSON files, of any version, as the nodes that their XML would give. A project, which has no XML, becomes a
// <project> of <objecttype> nodes, as in objecttypes.xml, each with its <uses>.
#pragma once

#include "content/document.h"

// "map", "tileset" or "template", by the first key that only one of them has; NULL for other JSON. Text that is cut
// short before any such key counts as a map.
const char *tiled_json_kind(const Buffer *text);
// Fills an empty document, or notes a fault in its status. `wanted` names the top node, unless the text is plainly of
// another kind. The document takes the text over.
void tiled_json_parse(Document *document, Buffer *text, const char *wanted);
