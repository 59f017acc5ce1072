#include "draw/weather.h"

#include "base/hash.h"
#include "draw/weather_art.h"

#include <math.h>

// The world is cut into squares, in each of which motes end their lives over and over, at new spots each time.
enum { SQUARE = 64, LONGEST_PATH = 160, MOST_MOTES = 12000, LOOKS = 4, SPLASH_TICKS = 9 };

typedef struct Habit {
    double crowd;  // motes in a square, at a strength of 1
    double fall;   // pixels a tick
    double life;   // ticks
    Point sway;    // pixels
    double gloom;  // how much of the light its clouds take
    bool splashes; // it is a streak, and the looks are its splash
    bool tumbles;  // each mote goes through the looks; otherwise it keeps one
    const char *looks[LOOKS];
} Habit;

#define SPLASH                                                                                                         \
    { ".6./646/", "5...5/.3.3./", ".222./3...3/.333./", "..111../1.....1/..111../" }

static const Habit HABITS[] = {
    [WEATHER_RAIN] = {16, 5, 12, .gloom = 0.5, .splashes = true, .looks = SPLASH},
    [WEATHER_STORM] = {30, 7, 11, .gloom = 0.9, .splashes = true, .looks = SPLASH},
    [WEATHER_SNOW] = {14, 0.45, 220, {6, 0}, 0.15, .looks = {"9/", "8/", "99/99/", "383/898/383/"}},
    [WEATHER_FOG] = {.gloom = 0.15},
    [WEATHER_LEAVES] = {1.5,
                        0.35,
                        260,
                        {12, 4},
                        .tumbles = true,
                        .looks = {"..99/.999/998./9.../", "..../8999/.88./..../", "99../999./.899/...9/",
                                  ".9../.98./.98./..8./"}},
    [WEATHER_FIREFLIES] = {1.5,
                           -0.04,
                           240,
                           {14, 9},
                           .looks = {"..1../.242./14941/.242./..1../", ".121./13531/25952/13531/.121./", "131/393/131/",
                                     "..1../.242./14941/.242./..1../"}},
};

static double sky_time(const Frame *frame) {
    return (double)weather_sky(frame->scene)->tick - frame->lag;
}

// From 0 to 1: a stroke, a weaker one, and their fading.
static double lightning(const Frame *frame) {
    int age = sky_lightning_age(weather_sky(frame->scene));
    return age < 0 ? 0 : age < 3 ? 1 : age < 7 ? 0.4 : MAX(0, 0.8 - (age - 7) * 0.03);
}

Ambience weather_ambience(const Frame *frame, Ambience ambience) {
    static const double TAKEN[] = {0.5, 0.44, 0.3};
    const Sky *sky = weather_sky(frame->scene);
    double gloom = 0, flash = lightning(frame);
    for (int i = 0; i < sky->count; i++)
        gloom += HABITS[sky->spells[i].kind].gloom * MIN(1.25, sky->spells[i].strength);
    // Clouds take little from a night, which must stay readable.
    gloom = MIN(gloom, 1) * (1 - 0.7 * ambience.darkness);
    for (int i = 0; i < 3; i++) {
        ambience.parts[i] *= 1 - TAKEN[i] * gloom;
        ambience.parts[i] += (1 - ambience.parts[i]) * flash * 0.85;
    }
    return ambience;
}

// One spell in one frame.
typedef struct Shower {
    Frame *frame;
    const Spell *spell;
    const Habit *habit;
    double time, life;
    Point velocity;
    Region streak, looks[LOOKS];
} Shower;

static double unit_of(uint64_t bits) {
    return (double)(bits & 0xffff) / 0x10000;
}

static Region look_of(const Shower *shower, uint64_t luck, double age) {
    const Sprite *sprite = shower->spell->sprite;
    const Animation *animation = sprite ? sprite_animation(sprite, "idle") : NULL;
    if (animation) return sprite->frames[animation_frame(animation, (uint32_t)age)];
    if (sprite) return sprite->frames[luck % (uint64_t)sprite->frame_count];
    if (shower->streak.image) return shower->streak;
    return shower->looks[(luck + (shower->habit->tumbles ? (uint64_t)(age / 12) : 0)) % LOOKS];
}

static void paint_mote(const Shower *shower, Point corner, uint64_t seed, double opacity) {
    const Habit *habit = shower->habit;
    double span = shower->life + (shower->streak.image ? SPLASH_TICKS : 0);
    double lives = shower->time / span + unit_of(seed) + 1, age = (lives - floor(lives)) * span,
           left = shower->life - age;
    uint64_t luck = random_mix(seed + (uint64_t)lives);
    Point at = point_along(corner, (Point){unit_of(luck), unit_of(luck >> 16)}, SQUARE);
    Region region;
    if (left > 0) {
        double nearness = unit_of(luck >> 32);
        at = point_along(at, shower->velocity, -left * (0.75 + nearness / 2));
        region = look_of(shower, (uint64_t)(nearness * 4) + 4 * (luck >> 56), age);
        opacity *= MIN(1, 5 * (habit->splashes ? age : MIN(age, left)) / shower->life);
        if (habit->splashes) opacity *= 0.6 + 0.4 * nearness;
    } else {
        region = shower->looks[MIN((int)(-left * LOOKS / SPLASH_TICKS), LOOKS - 1)];
    }
    if (habit->sway.x > 0) {
        double turn = 360 * unit_of(luck >> 48) + age * (1.2 + unit_of(seed >> 16));
        at = point_along(
            at, (Point){habit->sway.x * maths_sin_degrees(turn), habit->sway.y * maths_sin_degrees(turn * 1.7)}, 1);
    }
    bool glows = shower->spell->kind == WEATHER_FIREFLIES;
    if (glows) opacity *= CLAMP(0.7 + maths_sin_degrees(360 * unit_of(seed >> 32) + 3 * age), 0.1, 1);
    Brush brush = {shower->frame->list, color_fade(shower->spell->color, (float)opacity),
                   glows ? BLEND_ADD : BLEND_ALPHA};
    paint_sprite(brush, region, at, (Vec2){1, 0}, (Vec2){1, 1});
}

static void paint_motes(Frame *frame, const Entry *entry) {
    const Spell *spell = entry->data;
    const Habit *habit = &HABITS[spell->kind];
    Shower shower = {frame,           spell,       habit,
                     sky_time(frame), habit->life, .velocity = {spell->wind, habit->fall * spell->speed}};
    shower.life = MIN(habit->life, LONGEST_PATH / MAX(0.01, point_length(shower.velocity)));
    for (int i = 0; i < LOOKS; i++) shower.looks[i] = weather_mote(frame->derived, habit->looks[i]);
    if (habit->splashes && !spell->sprite)
        shower.streak = weather_streak(frame->derived, point_along((Point){0, 0}, shower.velocity, 1.5));

    double reach =
        habit->sway.x + (spell->sprite ? MIN(MAX(spell->sprite->width, spell->sprite->height) / 2, 512) : 0) + 8;
    Box view = box_grown(box_at((Box){0, 0, frame->width, frame->height}, frame->origin), reach);
    view = box_union(view, box_at(view, point_along((Point){0, 0}, shower.velocity, 1.25 * shower.life)));
    CellRect squares = lattice_cover(&(Lattice){ORTHOGONAL, SQUARE, .tile_height = SQUARE}, view);
    // A very wide view is thinned. That goes by its size alone, so that scrolling changes nothing.
    double crowd = MIN(habit->crowd * spell->strength,
                       MOST_MOTES * (double)SQUARE * SQUARE / (view.right - view.left) / (view.bottom - view.top));
    uint64_t seed = HASH_NUMBERS(0, spell->kind, spell->wind, spell->speed);
    CELLS_EACH (square, squares) {
        Point corner = point_minus((Point){(double)square.x * SQUARE, (double)square.y * SQUARE}, frame->origin);
        Random random = {hash_add(hash_add(seed, (uint64_t)square.x), (uint64_t)square.y)};
        // As the strength grows, each further mote fades in.
        double spare = crowd - random_unit(&random);
        for (int i = 0; i < spare; i++) paint_mote(&shower, corner, random_next(&random), MIN(1, (spare - i) * 8));
    }
}

static void paint_fog(Frame *frame, const Entry *entry) {
    // Two banks of unlike sizes and speeds never show the same pattern twice.
    static const struct {
        int side;
        double pace, sink;
    } BANKS[] = {{256, 0.6, 0.02}, {352, 1.3, -0.03}};
    const Spell *spell = entry->data;
    double thickness = spell->strength / (spell->strength + 1.6);
    Brush brush = {frame->list, color_fade(spell->color, (float)thickness), BLEND_ALPHA};
    for (size_t i = 0; i < COUNT_OF(BANKS); i++) {
        Region cloud = spell->sprite ? spell->sprite->frames[0] : weather_cloud(frame->derived, BANKS[i].side);
        Point drift = {spell->wind * BANKS[i].pace, spell->speed * BANKS[i].sink};
        Point origin = point_along(frame->origin, drift, -sky_time(frame));
        origin = (Point){floor(origin.x), floor(origin.y)};
        Lattice tiling = {ORTHOGONAL, MAX(cloud.width, SQUARE), .tile_height = MAX(cloud.height, SQUARE)};
        CellRect tiles = lattice_cover(&tiling, box_at((Box){0, 0, frame->width, frame->height}, origin));
        CELLS_EACH (tile, tiles)
            paint_sprite(brush, cloud, point_minus(lattice_center(&tiling, tile), origin), (Vec2){1, 0}, (Vec2){1, 1});
    }
}

static void paint_flash(Frame *frame, const Entry *entry) {
    (void)entry;
    Brush brush = {frame->list, color_fade(0xffd0dcff, (float)(0.25 * lightning(frame))), BLEND_ADD};
    paint_rect(brush, (Box){0, 0, frame->width, frame->height}, 0);
}

void weather_gather(Frame *frame) {
    if (lights_backdrop(frame->scene) != frame->scene) return;
    const Sky *sky = weather_sky(frame->scene);
    for (const Spell *spell = sky->spells; spell < sky->spells + sky->count; spell++) {
        // Just under the darkness, it catches the light of lamps.
        double layer = spell->kind == WEATHER_FIREFLIES ? LAYER_LIGHT : LAYER_LIGHT - 1e-6;
        bool fog = spell->kind == WEATHER_FOG;
        frame_add(frame, (Entry){layer, RANK_EFFECT, !fog, (uint64_t)(spell - sky->spells),
                                 .paint = fog ? paint_fog : paint_motes, .data = spell});
    }
    if (lightning(frame) > 0) frame_add(frame, (Entry){LAYER_LIGHT, RANK_EFFECT, .paint = paint_flash});
}
