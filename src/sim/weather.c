#include "sim/weather.h"

#include "base/hash.h"
#include "sim/world.h"

const char *const WEATHER_NAMES[] = {"clear", "rain", "storm", "snow", "fog", "leaves", "fireflies", NULL};

Spell spell_plain(WeatherKind kind) {
    static const struct {
        Color color;
        double wind;
    } USUAL[] = {
        [WEATHER_RAIN] = {0xffdceaff, -0.75}, [WEATHER_STORM] = {0xffdceaff, -3},
        [WEATHER_SNOW] = {COLOR_WHITE, -0.1}, [WEATHER_FOG] = {0xffdce4ec, 0.15},
        [WEATHER_LEAVES] = {0xffffa040, 0.5}, [WEATHER_FIREFLIES] = {0xffc8ff60, 0},
    };
    return (Spell){kind,       .color = USUAL[kind].color,         .wind = USUAL[kind].wind,
                   .speed = 1, .lightning = kind == WEATHER_STORM, .goal = 1};
}

// Of all but its strength.
static uint64_t spell_key(const Spell *spell) {
    return HASH_NUMBERS(spell->sprite_id, spell->kind, spell->color, spell->wind, spell->speed, spell->lightning);
}

static void drop_spell(Sky *sky, int index) {
    memmove(&sky->spells[index], &sky->spells[index + 1], (size_t)(--sky->count - index) * sizeof(Spell));
}

static void fade_spells(Sky *sky, double ticks) {
    for (int i = sky->count; i-- > 0;) {
        Spell *spell = &sky->spells[i];
        spell->strength += spell->ticks_left > ticks ? (spell->goal - spell->strength) * ticks / spell->ticks_left : 0;
        spell->ticks_left = MAX(0, spell->ticks_left - ticks);
        if (spell->ticks_left == 0) spell->strength = spell->goal;
        if (spell->goal == 0 && spell->strength == 0) drop_spell(sky, i);
    }
}

void sky_change(Sky *sky, Spell spell, double over, bool keep) {
    spell.strength = 0;
    spell.ticks_left = over;
    for (int i = sky->count; i-- > 0;) {
        Spell *old = &sky->spells[i];
        if (spell_key(old) == spell_key(&spell)) {
            spell.strength = old->strength;
            drop_spell(sky, i);
        } else if (!keep && (old->goal > 0 || old->ticks_left > over)) {
            old->goal = 0;
            old->ticks_left = over;
        }
    }
    fade_spells(sky, 0);
    if (spell.kind == WEATHER_CLEAR) return;
    int weakest = 0;
    for (int i = 1; i < sky->count; i++)
        weakest = sky->spells[i].strength < sky->spells[weakest].strength ? i : weakest;
    if (sky->count == MAX_SPELLS) drop_spell(sky, weakest);
    sky->spells[sky->count++] = spell;
    fade_spells(sky, 0);
}

int sky_lightning_age(const Sky *sky) {
    // Once in each period, and never twice in quick succession.
    enum { PERIOD = 480, EARLIEST = 60, FLASH = 40 };
    bool stormy = false;
    for (int i = 0; i < sky->count; i++)
        stormy |=
            sky->spells[i].lightning && 2 * sky->spells[i].strength > sky->spells[i].goal && sky->spells[i].goal > 0;
    uint64_t luck = random_mix((uint64_t)(sky->tick / PERIOD) + 1);
    int age = (int)(sky->tick % PERIOD) - EARLIEST - (int)(luck % (PERIOD - EARLIEST - FLASH));
    return stormy && age >= 0 && age < FLASH ? age : -1;
}

uint64_t sky_hash(const Sky *sky, uint64_t hash) {
    for (const Spell *spell = sky->spells; spell < sky->spells + sky->count; spell++)
        hash = HASH_NUMBERS(hash_add(hash, spell_key(spell)), spell->strength, spell->goal, spell->ticks_left);
    return hash_add(hash, (uint64_t)sky->tick);
}

const Sky *weather_sky(const Scene *scene) {
    scene = lights_backdrop(scene);
    return scene->weather.own ? &scene->weather.sky : &scene->world->calendar.sky;
}

static void sky_step(Sky *sky) {
    sky->tick += sky->count > 0;
    fade_spells(sky, 1);
}

void weather_step(Scene *scene) {
    if (scene->overlay) return;
    sky_step(&scene->world->calendar.sky);
    sky_step(&scene->weather.sky);
}

uint64_t weather_hash(const Scene *scene, uint64_t hash) {
    return sky_hash(&scene->weather.sky, hash_add(hash, scene->weather.own));
}

void weather_free(Scene *scene) {
    scene->weather = (Weather){0};
}
