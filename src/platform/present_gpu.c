#include "platform/present_gpu.h"

#include <SDL_opengl.h>
#include <string.h>

bool present_gpu_is_emulated(SDL_Renderer *renderer) {
    static const char *const EMULATORS[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "GDI Generic"};
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || info.flags & SDL_RENDERER_SOFTWARE) return true;
    if (!strstr(info.name, "opengl")) return false;
    __typeof__(glGetString) *get_string = (__typeof__(get_string))SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    for (size_t i = 0; name && i < COUNT_OF(EMULATORS); i++)
        if (strstr(name, EMULATORS[i])) return true;
    return false;
}

static void drop(SDL_Texture **texture) {
    if (*texture) SDL_DestroyTexture(*texture);
    *texture = NULL;
}

void present_gpu_reset(GpuPresenter *presenter) {
    drop(&presenter->frame);
    drop(&presenter->enlarged);
}

static bool fit_texture(SDL_Renderer *renderer, SDL_Texture **texture, SDL_TextureAccess access, Extent size) {
    Extent held = {0};
    if (*texture) SDL_QueryTexture(*texture, NULL, NULL, &held.width, &held.height);
    if (held.width == size.width && held.height == size.height) return true;
    drop(texture);
    *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888, access, size.width, size.height);
    return *texture != NULL;
}

// The texture to stretch over the view. Between whole multiples the frame is first enlarged to the next one, so that
// smoothing it to size blends only the edges of its pixels.
static SDL_Texture *prepare(GpuPresenter *presenter, const Image *frame, Viewport view) {
    SDL_Renderer *renderer = presenter->renderer;
    SDL_UpdateTexture(presenter->frame, NULL, frame->pixels, frame->width * (int)sizeof(uint32_t));
    int multiple = (view.width + frame->width - 1) / frame->width;
    Extent whole = {frame->width * multiple, frame->height * multiple};
    bool exact = whole.width == view.width && whole.height == view.height;
    bool enlarge =
        !exact && multiple > 1 && fit_texture(renderer, &presenter->enlarged, SDL_TEXTUREACCESS_TARGET, whole);
    SDL_SetTextureScaleMode(presenter->frame, exact || enlarge ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    if (!enlarge) return presenter->frame;
    SDL_SetRenderTarget(renderer, presenter->enlarged);
    SDL_RenderCopy(renderer, presenter->frame, NULL, NULL);
    SDL_SetRenderTarget(renderer, NULL);
    SDL_SetTextureScaleMode(presenter->enlarged, SDL_ScaleModeLinear);
    return presenter->enlarged;
}

void present_gpu(GpuPresenter *presenter, const Image *frame, Viewport view) {
    SDL_Renderer *renderer = presenter->renderer;
    Extent size = {frame->width, frame->height};
    bool ready = fit_texture(renderer, &presenter->frame, SDL_TEXTUREACCESS_STREAMING, size);
    SDL_Texture *texture = ready ? prepare(presenter, frame, view) : NULL;
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    if (texture) SDL_RenderCopy(renderer, texture, NULL, &(SDL_Rect){view.x, view.y, view.width, view.height});
}
