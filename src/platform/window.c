#include "platform/window_state.h"

#include "platform/present_cpu.h"
#include "platform/subsystem.h"

#include <string.h>

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

// Where it finds no display, SDL may settle for a driver that shows nothing. Only someone who asked for that wants it.
static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); // by name, as SDL before 2.24 lacks it
    if (!subsystem_start(SDL_INIT_VIDEO)) return error_set(error, "cannot open a window: %s", SDL_GetError());
    if (SDL_getenv("SDL_VIDEODRIVER") || !(driver_is("offscreen") || driver_is("dummy"))) return true;
    subsystem_stop(SDL_INIT_VIDEO);
    return error_set(error, "cannot open a window: there is no display");
}

static Extent size_on(int display, Extent frame, int scale) {
    SDL_Rect desktop = {0, 0, frame.width, frame.height};
    SDL_GetDisplayUsableBounds(display, &desktop);
    scale = MIN(scale, MIN(desktop.w / frame.width, desktop.h / frame.height));
    return scale ? (Extent){frame.width * scale, frame.height * scale}
                 : viewport_first_size(frame, (Extent){desktop.w, desktop.h});
}

static SDL_Window *create_hidden(const WindowDef *def, Extent frame) {
    Extent size = size_on(0, frame, 0);
    return SDL_CreateWindow(def->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                            SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

static void destroy_handle(Window *window) {
    if (window->gpu.renderer) SDL_DestroyRenderer(window->gpu.renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    window->gpu = (GpuPresenter){0};
    window->handle = NULL;
}

static bool create_with_gpu(Window *window, const WindowDef *def) {
    window->handle = create_hidden(def, window->frame);
    if (!window->handle) return false;
    subsystem_excuse_leaks(true);
    window->gpu.renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    subsystem_excuse_leaks(false);
    if (window->gpu.renderer && (def->any_gpu || !present_gpu_is_emulated(window->gpu.renderer))) return true;
    destroy_handle(window);
    return false;
}

static bool create_with_surface(Window *window, const WindowDef *def) {
    // On X11 SDL would back the surface with OpenGL. Wayland and macOS give it no other way.
    if (driver_is("x11")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    window->handle = create_hidden(def, window->frame);
    return window->handle && SDL_GetWindowSurface(window->handle);
}

static void place_frame(Window *window, Extent output) {
    window->output = (Extent){MAX(output.width, 1), MAX(output.height, 1)};
    window->view = viewport_fit(window->frame, window->output, window->scaling);
}

Window *window_open(WindowDef def, Error *error) {
    if (!start_video(error)) return NULL;
    Window *window = memory_alloc(sizeof *window);
    window->scaling = def.scaling;
    window->frame = (Extent){MAX(def.width, 1), MAX(def.height, 1)};
    if ((def.cpu_only || !create_with_gpu(window, &def)) && !create_with_surface(window, &def)) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        window_close(window);
        return NULL;
    }
    if (def.fullscreen) window_set_fullscreen(window, true);
    Extent size;
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    place_frame(window, size);
    return window;
}

void window_close(Window *window) {
    if (!window) return;
    gamepads_stop(&window->gamepads);
    destroy_handle(window);
    subsystem_stop(SDL_INIT_VIDEO);
    free(window);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_show_pointer(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void window_set_scaling(Window *window, Scaling scaling) {
    window->scaling = scaling;
}

void window_set_scale(Window *window, int scale) {
    int display = SDL_GetWindowDisplayIndex(window->handle),
        centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(MAX(display, 0));
    Extent size = size_on(display, window->frame, scale);
    if (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MAXIMIZED) SDL_RestoreWindow(window->handle);
    SDL_SetWindowSize(window->handle, size.width, size.height);
    SDL_SetWindowPosition(window->handle, centre, centre);
}

static bool minimised(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
}

void window_present(Window *window, const Image *frame) {
    if (!window->presented) SDL_ShowWindow(window->handle);
    window->presented = true;
    window->frame = (Extent){frame->width, frame->height};
    if (minimised(window)) return;
    if (window->gpu.renderer) {
        Extent output = {0};
        SDL_GetRendererOutputSize(window->gpu.renderer, &output.width, &output.height);
        place_frame(window, output);
        present_gpu(&window->gpu, frame, window->view);
        SDL_RenderPresent(window->gpu.renderer);
        return;
    }
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (!surface) return;
    place_frame(window, (Extent){surface->w, surface->h});
    present_cpu(surface, frame, window->view);
    SDL_UpdateWindowSurface(window->handle);
}

double window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode = {0};
    // Nobody sees a minimised window's frames, so it needs none between ticks.
    if (!minimised(window)) SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : TICKS_PER_SECOND;
}
