#include "unit.h"

#include "base/memory.h"
#include "base/random.h"
#include "platform/present_cpu.h"
#include "platform/present_gpu.h"

enum { RGB = 0xffffff, STALE = 0x123456 };

static void assert_view(Extent window, Scaling scaling, Viewport wanted) {
    Viewport view = viewport_fit((Extent){320, 180}, window, scaling);
    assert_memory_equal(&view, &wanted, sizeof view);
}

static void frames_are_centred_between_bars(void **state) {
    (void)state;
    assert_view((Extent){1920, 1080}, SCALING_WHOLE, (Viewport){0, 0, 1920, 1080});
    assert_view((Extent){1000, 700}, SCALING_WHOLE, (Viewport){20, 80, 960, 540});
    assert_view((Extent){800, 700}, SCALING_SHARP, (Viewport){0, 125, 800, 450});
    assert_view((Extent){1000, 450}, SCALING_SHARP, (Viewport){100, 0, 800, 450});
    assert_view((Extent){160, 400}, SCALING_WHOLE, (Viewport){0, 155, 160, 90});
    assert_view((Extent){1, 1}, SCALING_WHOLE, (Viewport){0, 0, 1, 1});
}

static void windows_open_at_a_size_that_suits_the_desktop(void **state) {
    (void)state;
    assert_int_equal(viewport_first_size((Extent){320, 180}, (Extent){1920, 1080}).width, 1600);
    assert_int_equal(viewport_first_size((Extent){1280, 720}, (Extent){1366, 768}).width, 1280);
    assert_int_equal(viewport_first_size((Extent){4000, 1000}, (Extent){1000, 800}).width, 850);
}

static SDL_Surface *stale_surface(Extent size, Uint32 format) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 0, format);
    SDL_FillRect(surface, NULL, STALE);
    return surface;
}

static uint32_t pixel_at(const SDL_Surface *surface, int x, int y) {
    return ((const uint32_t *)surface->pixels)[y * surface->pitch / 4 + x] & RGB;
}

static Extent random_extent(Random *random, int most) {
    int width = (int)random_between(random, 1, most);
    return (Extent){width, (int)random_between(random, 1, most)};
}

// The frame's pixel that lies under the whole of a pixel of the view, or -1 on an edge between two.
static int covering(int place, int from, int to) {
    int first = place * from / to;
    return first == ((place + 1) * from - 1) / to ? first : -1;
}

static void assert_shown(const SDL_Surface *surface, const Image *frame, Viewport view) {
    for (int y = -view.y; y < surface->h - view.y; y++) {
        for (int x = -view.x; x < surface->w - view.x; x++) {
            uint32_t got = pixel_at(surface, view.x + x, view.y + y);
            int column = covering(x, frame->width, view.width), row = covering(y, frame->height, view.height);
            if (x < 0 || y < 0 || x >= view.width || y >= view.height)
                assert_int_equal(got, 0);
            else if (column >= 0 && row >= 0)
                assert_int_equal(got, frame->pixels[row * frame->width + column] & RGB);
            else
                assert_int_equal(got >> 16, 0xff);
        }
    }
}

// Always fully red, which no mixing of two pixels can change.
static Image random_frame(Random *random, Extent size) {
    Image frame = {memory_alloc(sizeof(uint32_t) * size.width * size.height), size.width, size.height, .key = 0};
    for (int i = 0; i < size.width * size.height; i++) frame.pixels[i] = (uint32_t)random_next(random) | 0xffff0000;
    return frame;
}

static void the_cpu_blends_only_at_the_edges_of_pixels(void **state) {
    (void)state;
    Random random = random_seeded(1);
    for (int round = 0; round < 600; round++) {
        Extent size = random_extent(&random, 24), window = random_extent(&random, 90);
        Image frame = random_frame(&random, size);
        SDL_Surface *surface = stale_surface(window, SDL_PIXELFORMAT_XRGB8888);
        Viewport view = viewport_fit(size, window, round % 2 ? SCALING_SHARP : SCALING_WHOLE);
        present_cpu(surface, &frame, view);
        assert_shown(surface, &frame, view);
        SDL_FreeSurface(surface);
        free(frame.pixels);
    }
}

static void an_edge_is_mixed_by_how_much_each_side_covers(void **state) {
    (void)state;
    uint32_t pixels[] = {0xff000000, 0xffffffff};
    SDL_Surface *surface = stale_surface((Extent){5, 1}, SDL_PIXELFORMAT_XRGB8888);
    present_cpu(surface, &(Image){pixels, 2, 1, .key = 0}, (Viewport){0, 0, 5, 1});
    assert_int_equal(pixel_at(surface, 2, 0), 0x7f7f7f);
    SDL_FreeSurface(surface);
}

static void other_displays_get_their_own_format(void **state) {
    (void)state;
    uint32_t red = 0xffff0000;
    SDL_Surface *surface = stale_surface((Extent){4, 1}, SDL_PIXELFORMAT_RGB565);
    present_cpu(surface, &(Image){&red, 1, 1, .key = 0}, (Viewport){1, 0, 2, 1});
    const uint16_t wanted[] = {0, 0xf800, 0xf800, 0};
    assert_memory_equal(surface->pixels, wanted, sizeof wanted);
    SDL_FreeSurface(surface);
}

static void a_renderer_follows_frames_that_change_size(void **state) {
    (void)state;
    Random random = random_seeded(2);
    Extent window = {90, 70};
    SDL_Surface *surface = stale_surface(window, SDL_PIXELFORMAT_XRGB8888);
    GpuPresenter presenter = {.renderer = SDL_CreateSoftwareRenderer(surface)};
    assert_true(present_gpu_is_emulated(presenter.renderer));
    for (int round = 0; round < 50; round++) {
        Extent size = random_extent(&random, 40);
        Image frame = random_frame(&random, size);
        present_gpu(&presenter, &frame, viewport_fit(size, window, SCALING_SHARP));
        if (round % 5 == 0) present_gpu_reset(&presenter);
        Viewport view = viewport_fit(size, window, SCALING_WHOLE);
        present_gpu(&presenter, &frame, view);
        SDL_RenderPresent(presenter.renderer);
        assert_shown(surface, &frame, view);
        free(frame.pixels);
    }
    SDL_DestroyRenderer(presenter.renderer);
    SDL_FreeSurface(surface);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_centred_between_bars),
        cmocka_unit_test(windows_open_at_a_size_that_suits_the_desktop),
        cmocka_unit_test(the_cpu_blends_only_at_the_edges_of_pixels),
        cmocka_unit_test(an_edge_is_mixed_by_how_much_each_side_covers),
        cmocka_unit_test(other_displays_get_their_own_format),
        cmocka_unit_test(a_renderer_follows_frames_that_change_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
