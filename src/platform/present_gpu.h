// Scales frames with one of SDL's renderers.
#pragma once

#include "content/image.h"
#include "platform/viewport.h"

#include <SDL.h>

// Start with only `renderer` set. Destroying the renderer frees the textures.
typedef struct GpuPresenter {
    SDL_Renderer *renderer;
    SDL_Texture *frame, *enlarged;
} GpuPresenter;

// Whether the renderer's "GPU" is a program on the CPU, which is far slower than present_cpu.
bool present_gpu_is_emulated(SDL_Renderer *renderer);
// Draws the frame at `view` on black, ready for SDL_RenderPresent.
void present_gpu(GpuPresenter *presenter, const Image *frame, Viewport view);
// After the GPU has lost its textures.
void present_gpu_reset(GpuPresenter *presenter);
