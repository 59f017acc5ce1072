// Draws a list's sprites as Tiled's `tmxrasterizer` would, for pictures of maps. It differs from the compositor in what
// a game cannot afford or does not want:
//   - The picture starts transparent, and its colours are not premultiplied, so faint pixels keep their hue.
//   - A sprite is smoothed if it is scaled or turned, or flipped between whole pixels.
//   - A tint leaves translucent texels paler than a plain product would, as Tiled's does.
#pragma once

#include "draw/list.h"

// Fills `colors`, which is of the list's size. The list holds nothing but sprites.
void proof_draw(const DrawList *list, Color *colors);
