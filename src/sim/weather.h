// Weather. The state is only what falls and how hard: each drop is a function of the tick (draw/weather.c).
#pragma once

#include "base/color.h"
#include "content/assets.h"

typedef struct Scene Scene;
typedef struct World World;

typedef enum WeatherKind {
    WEATHER_CLEAR,
    WEATHER_RAIN,
    WEATHER_STORM,
    WEATHER_SNOW,
    WEATHER_FOG,
    WEATHER_LEAVES,
    WEATHER_FIREFLIES,
} WeatherKind;
extern const char *const WEATHER_NAMES[]; // ends with NULL

enum { MAX_SPELLS = 6, MAX_WEATHER_STRENGTH = 4, MAX_WIND = 8, MAX_WEATHER_SPEED = 4 };

// One kind of weather. Only its strength ever changes, so that nothing in the air jumps: a new wind is a new spell.
typedef struct Spell {
    WeatherKind kind;
    AssetId sprite_id;
    const Sprite *sprite; // NULL for the kind's own look
    Color color;
    double wind;  // pixels a tick to the right
    double speed; // times the kind's own
    bool lightning;
    double strength, goal, ticks_left;
} Spell;

typedef struct Sky {
    Spell spells[MAX_SPELLS]; // the newest last
    int count;
    int64_t tick; // steps taken with any weather
} Sky;

// A scene has the weather outdoors, which is the calendar's, unless it has its own.
typedef struct Weather {
    bool own;
    Sky sky;
} Weather;

// A spell of strength 1, with the kind's usual wind and colour.
Spell spell_plain(WeatherKind kind);
// Brings the spell to its `goal` over so many ticks, and any others to nothing unless `keep`.
void sky_change(Sky *sky, Spell spell, double over, bool keep);
// The ticks since lightning last struck, if its flash may still show; otherwise -1.
int sky_lightning_age(const Sky *sky);
uint64_t sky_hash(const Sky *sky, uint64_t hash);

// That of the scene, or of the one under it if it is an overlay.
const Sky *weather_sky(const Scene *scene);
// After the cameras, in each step.
void weather_step(Scene *scene);
uint64_t weather_hash(const Scene *scene, uint64_t hash);
void weather_free(Scene *scene);
