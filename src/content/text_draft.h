// The stages of laying out a text, and what they pass on.
#pragma once

#include "content/text.h"

typedef struct Draft {
    const TextDef *def;
    TextLayout *layout;
    LIST(uint32_t) points;
    LIST(uint32_t) starts; // each cluster's first point, and then the end
    // For each cluster, its bidirectional type and level, and its paragraph's level. NULL when nothing runs backward.
    uint32_t *types;
    int8_t *levels, *bases;
} Draft;

static inline bool cluster_ends_line(const Cluster *cluster) {
    return cluster->kind >= CLUSTER_LINE_END;
}

// In this order: makes the clusters; gives them faces, glyphs and widths; makes lines and pages of them.
void text_read(Draft *draft, const char *bytes, size_t size);
void text_shape(Draft *draft);
void text_break(Draft *draft);
