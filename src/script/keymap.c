#include "script/keymap.h"

#include "sim/input.h"

#include <string.h>

// As config.c numbers them.
enum { CANCEL = ACTION_CONFIRM + 1, MENU };

static bool works_menus(int action) {
    return action <= MENU && action != ACTION_JUMP;
}

static bool acts_in_play(int action) {
    return action != ACTION_CONFIRM && action != CANCEL;
}

static bool is_of(Binding binding, Control control) {
    return binding.player == control.player && binding.action == control.action &&
           key_device(binding.key) == control.device;
}

static int find(const Binding *bindings, int count, Binding wanted) {
    for (int i = 0; i < count; i++)
        if (bindings[i].key == wanted.key && is_of(bindings[i], binding_control(wanted))) return i;
    return -1;
}

static bool is_default(const Config *config, Binding binding) {
    return find(config->bindings, config->binding_count, binding) >= 0;
}

void keymap_reset(Keymap *keymap, const Config *config) {
    keymap->count = config->binding_count;
    memcpy(keymap->bindings, config->bindings, sizeof(Binding) * keymap->count);
}

int keymap_key(const Keymap *keymap, Control control, int place) {
    for (int i = 0; i < keymap->count; i++)
        if (is_of(keymap->bindings[i], control) && place-- == 0) return keymap->bindings[i].key;
    return KEY_NONE;
}

bool keymap_has(const Keymap *keymap, Binding binding) {
    return find(keymap->bindings, keymap->count, binding) >= 0;
}

bool keymap_equals(const Keymap *a, const Keymap *b) {
    return a->count == b->count && memcmp(a->bindings, b->bindings, sizeof(Binding) * a->count) == 0;
}

bool keymap_agrees(const Keymap *a, const Keymap *b, Control control) {
    for (int place = 0;; place++) {
        int key = keymap_key(a, control, place);
        if (key != keymap_key(b, control, place)) return false;
        if (key == KEY_NONE) return true;
    }
}

void keymap_add(Keymap *keymap, Binding binding) {
    if (keymap->count < MAX_BINDINGS && !keymap_has(keymap, binding)) keymap->bindings[keymap->count++] = binding;
}

void keymap_remove(Keymap *keymap, Binding binding) {
    for (int at; (at = find(keymap->bindings, keymap->count, binding)) >= 0;)
        memmove(keymap->bindings + at, keymap->bindings + at + 1, sizeof(Binding) * (--keymap->count - at));
}

void keymap_clear(Keymap *keymap, Control control) {
    int kept = 0;
    for (int i = 0; i < keymap->count; i++)
        if (!is_of(keymap->bindings[i], control)) keymap->bindings[kept++] = keymap->bindings[i];
    keymap->count = kept;
}

static bool share_by_default(const Config *config, Binding a, Binding b) {
    for (const Binding *own = config->bindings; own < config->bindings + config->binding_count; own++)
        if (is_of(*own, binding_control(a)) && is_default(config, (Binding){b.player, b.action, own->key})) return true;
    return false;
}

static bool clash(const Config *config, Binding a, Binding b) {
    if (a.key != b.key || is_of(a, binding_control(b))) return false;
    bool together = a.player != b.player ? key_device(a.key) == DEVICE_KEYBOARD
                                         : (works_menus(a.action) && works_menus(b.action)) ||
                                               (acts_in_play(a.action) && acts_in_play(b.action));
    return together && !share_by_default(config, a, b);
}

void keymap_bind(Keymap *keymap, const Config *config, Binding binding, int old) {
    if (binding.key == old) return;
    Binding replaced = {binding.player, binding.action, (uint16_t)old};
    if (keymap_has(keymap, replaced)) {
        keymap_remove(keymap, binding);
        keymap->bindings[find(keymap->bindings, keymap->count, replaced)] = binding;
    } else {
        old = KEY_NONE;
        keymap_add(keymap, binding);
    }
    for (int i = keymap->count - 1; i >= 0; i--) {
        Binding *other = &keymap->bindings[i];
        if (!clash(config, binding, *other)) continue;
        if (old != KEY_NONE && keymap_key(keymap, binding_control(*other), 1) == KEY_NONE)
            other->key = (uint16_t)old;
        else
            keymap_remove(keymap, *other);
        i = MIN(i, keymap->count);
    }
}

int keymap_fault(const Keymap *keymap, const Config *config, Device device) {
    for (const Binding *own = config->bindings; own < config->bindings + config->binding_count; own++)
        if (key_device(own->key) == device && works_menus(own->action) &&
            keymap_key(keymap, binding_control(*own), 0) == KEY_NONE)
            return own->action;
    int fullscreen = key_find("f11", NULL);
    const Binding *end = keymap->bindings + keymap->count;
    for (const Binding *own = keymap->bindings; own < end; own++) {
        if (key_device(own->key) != device || !works_menus(own->action) || is_default(config, *own)) continue;
        if (own->key == fullscreen || (device == DEVICE_KEYBOARD && own->key >= KEY_FIRST_MOUSE)) return own->action;
        for (const Binding *other = keymap->bindings; other < end; other++)
            if (works_menus(other->action) && clash(config, *own, *other)) return other->action;
    }
    return -1;
}
