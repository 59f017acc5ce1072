// Paints one shape.
#pragma once

#include "base/simd.h"
#include "draw/cpu/shape.h"

// The widest vector, in pixels.
enum { CANVAS_MARGIN = 16 };

// Memory that stands for `box` of the target. Painting reads and rewrites up to CANVAS_MARGIN pixels past a row's end.
typedef struct Canvas {
    uint32_t *pixels;
    int stride;
    Box box;
} Canvas;

// The shape is not a layer's beginning or end.
typedef void PaintShape(const Canvas *canvas, const Shape *shape);

SIMD_DECLARE(PaintShape, paint_shape);
