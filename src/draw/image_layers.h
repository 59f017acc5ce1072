// Paints one of Tiled's image layers, once or repeated.
#pragma once

#include "draw/frame.h"

void image_layer_paint(Frame *frame, const Layer *layer);
