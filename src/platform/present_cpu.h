// Scales frames into a surface, such as the window's own, with no help from a GPU.
#pragma once

#include "content/image.h"
#include "platform/viewport.h"

#include <SDL.h>

// `view` lies inside the surface, and the rest is painted black.
void present_cpu(SDL_Surface *surface, const Image *frame, Viewport view);
