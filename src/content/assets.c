#include "content/assets.h"

#include "base/hash.h"
#include "content/catalog.h"

#include <math.h>
#include <strings.h>

enum { LARGEST_DISC = 256 };

struct Assets {
    Catalog catalog;
    LIST(CatalogEntry) added; // sprites that have no file
    ImageStore *images;
    Fonts *fonts;
    LIST(const CatalogEntry *) families; // the typefaces that load
    bool families_known;
    Sprite *discs[LARGEST_DISC + 1];
};

Assets *assets_create(const Files *files) {
    Assets *assets = memory_alloc(sizeof *assets);
    catalog_build(&assets->catalog, files);
    assets->images = image_store_create(files);
    assets->fonts = fonts_create();
    return assets;
}

static void unload(const CatalogEntry *entry) {
    if (entry->sheet) return;
    switch (entry->kind) {
    case ASSET_SPRITE: sprite_free(entry->loaded); break;
    case ASSET_MAP:
    case ASSET_TILESET: tilemap_free(entry->loaded); break;
    case ASSET_SOUND: sound_free(entry->loaded); break;
    case ASSET_MUSIC: music_free(entry->loaded); break;
    case ASSET_FONT: typeface_free(entry->loaded); break;
    case ASSET_SCENE: break;
    }
}

void assets_destroy(Assets *assets) {
    if (!assets) return;
    fonts_destroy(assets->fonts);
    LIST_EACH (entry, assets->catalog.entries) unload(entry);
    LIST_EACH (entry, assets->added) {
        unload(entry);
        free(entry->name);
    }
    LIST_FREE(NULL, assets->added);
    for (int radius = 1; radius <= LARGEST_DISC; radius++) sprite_free(assets->discs[radius]);
    LIST_FREE(NULL, assets->families);
    image_store_destroy(assets->images);
    catalog_free(&assets->catalog);
    free(assets);
}

const Files *assets_files(const Assets *assets) {
    return assets->catalog.files;
}

static CatalogEntry *entry_of(const Assets *assets, AssetId id) {
    CatalogEntry *entry = catalog_entry(&assets->catalog, id);
    for (uint32_t i = assets->added.count; !entry && i-- > 0;)
        if (assets->added.items[i].id == id) entry = &assets->added.items[i];
    return entry;
}

void assets_add_sprite(Assets *assets, const char *name, Image image) {
    if (entry_of(assets, hash_text(name)))
        image_free(&image);
    else
        LIST_ADD(NULL, assets->added) = (CatalogEntry){hash_text(name), ASSET_SPRITE, memory_copy_text(name),
                                                       .path = "", .loaded = sprite_from_image(image)};
}

AssetId assets_find(Assets *assets, AssetKind kind, const char *name, Error *error) {
    const CatalogAlias *alias = catalog_alias(&assets->catalog, kind, name);
    if (alias && !alias->ambiguous) return alias->entry->id;
    if (kind == ASSET_SPRITE && entry_of(assets, hash_text(name))) return hash_text(name);
    if (error) catalog_explain(&assets->catalog, kind, name, error);
    return 0;
}

bool assets_exist(Assets *assets, AssetKind kind, const char *name) {
    return catalog_alias(&assets->catalog, kind, name) != NULL;
}

const char *assets_name(const Assets *assets, AssetId id) {
    const CatalogEntry *entry = entry_of(assets, id);
    return entry ? entry->name : NULL;
}

const char *assets_path(const Assets *assets, AssetId id) {
    const CatalogEntry *entry = entry_of(assets, id);
    return entry ? entry->path : NULL;
}

static void *load(Assets *assets, AssetKind kind, const char *path, Error *error) {
    const Files *files = assets_files(assets);
    if (kind == ASSET_SPRITE) return sprite_load(files, path, error);
    if (kind == ASSET_MAP) return tilemap_load(files, assets->images, path, error);
    if (kind == ASSET_TILESET) return tilemap_load_tileset(files, assets->images, path, error);
    if (kind == ASSET_FONT) return typeface_load(files, assets->images, path, error);
    Buffer bytes = {0};
    void *loaded = NULL;
    if (files_read(files, path, &bytes, error))
        loaded = kind == ASSET_SOUND ? (void *)sound_decode(bytes.data, bytes.size, path, error)
                                     : (void *)music_create(bytes.data, bytes.size, path, error);
    buffer_free(&bytes);
    return loaded;
}

static Sprite *load_character(Assets *assets, const CatalogEntry *entry, Error *error) {
    const Sprite *sheet = assets_sprite(assets, entry->sheet, error);
    if (sheet && !sheet->characters)
        error_set(error, "%s: has no character #%d: that takes a sheet of eight, with a 'layout'", entry->path,
                  entry->character);
    return sheet && sheet->characters ? &sheet->characters[entry->character] : NULL;
}

static const void *get(Assets *assets, AssetKind kind, AssetId id, Error *error) {
    CatalogEntry *entry = entry_of(assets, id);
    if (!entry || entry->kind != kind) {
        error_set(error, "the game has no such %s", catalog_noun(kind));
        return NULL;
    }
    if (!entry->loaded)
        entry->loaded = entry->sheet ? load_character(assets, entry, error) : load(assets, kind, entry->path, error);
    return entry->loaded;
}

const Sprite *assets_sprite(Assets *assets, AssetId id, Error *error) {
    return get(assets, ASSET_SPRITE, id, error);
}

const TileMap *assets_map(Assets *assets, AssetId id, Error *error) {
    return get(assets, ASSET_MAP, id, error);
}

const Tileset *assets_tileset(Assets *assets, AssetId id, Error *error) {
    const TileMap *holder = get(assets, ASSET_TILESET, id, error);
    return holder ? holder->tilesets : NULL;
}

const Sound *assets_sound(Assets *assets, AssetId id, Error *error) {
    return get(assets, ASSET_SOUND, id, error);
}

const Music *assets_music(Assets *assets, AssetId id, Error *error) {
    return get(assets, ASSET_MUSIC, id, error);
}

const Typeface *assets_typeface(Assets *assets, AssetId id, Error *error) {
    return get(assets, ASSET_FONT, id, error);
}

Fonts *assets_fonts(Assets *assets) {
    return assets->fonts;
}

const Font *assets_font(Assets *assets) {
    return fonts_get(assets->fonts, &(FontDef){0});
}

const Typeface *assets_family(Assets *assets, const char *family) {
    if (!assets->families_known)
        LIST_EACH (entry, assets->catalog.entries)
            if (entry->kind == ASSET_FONT && assets_typeface(assets, entry->id, NULL))
                LIST_ADD(NULL, assets->families) = entry;
    assets->families_known = true;
    const CatalogEntry *first = NULL;
    LIST_EACH (entry, assets->families)
        if (strcasecmp(((const Typeface *)(*entry)->loaded)->family, family) == 0 &&
            (!first || strcmp((*entry)->name, first->name) < 0))
            first = *entry;
    return first ? first->loaded : NULL;
}

static Image draw_disc(int radius) {
    int side = 2 * radius;
    Image image = {memory_alloc((size_t)side * (size_t)side * sizeof(uint32_t)), side, side, .key = 0};
    double softness = CLAMP(radius / 4.0, 1, 3);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            double dx = x + 0.5 - radius, dy = y + 0.5 - radius;
            double cover = (radius + 0.5 - sqrt(dx * dx + dy * dy)) / softness;
            image.pixels[y * side + x] = (uint32_t)(CLAMP(cover, 0, 1) * 255) * 0x01010101U;
        }
    }
    image_seal(&image);
    return image;
}

const Sprite *assets_disc(Assets *assets, int radius) {
    radius = CLAMP(radius, 1, LARGEST_DISC);
    if (!assets->discs[radius]) assets->discs[radius] = sprite_from_image(draw_disc(radius));
    return assets->discs[radius];
}
