// Names to immutable assets. An asset is named by its path under its kind's folder without the extension, and a
// unique last part of that path is enough. Each loads on first use and stays until assets_destroy.
// A full name beats a last part. Of two files that differ only in extension, the later mod's wins.
// For one thread; the assets themselves may be read from any.
#pragma once

#include "content/files.h"
#include "content/font.h"
#include "content/sound.h"
#include "content/tilemap.h"

// A hash of the kind and the full name in lower case, so it does not depend on what else exists or was loaded.
// 0 is none.
typedef uint64_t AssetId;

typedef enum AssetKind {
    ASSET_SPRITE,
    ASSET_MAP,
    ASSET_SOUND,
    ASSET_MUSIC,
    ASSET_SCENE,
    ASSET_TILESET,
    ASSET_FONT
} AssetKind;

typedef struct Assets Assets;

// `files` must outlive it.
Assets *assets_create(const Files *files);
void assets_destroy(Assets *assets);
const Files *assets_files(const Assets *assets);

// 0 for an unknown or ambiguous name, with a message that suggests the nearest or lists the choices. Fast enough to
// call for every sprite drawn.
AssetId assets_find(Assets *assets, AssetKind kind, const char *name, Error *error);
// Whether any asset answers to the name, even ambiguously.
bool assets_exist(Assets *assets, AssetKind kind, const char *name);
// The full name ("enemies/bat") and the file ("sprites/enemies/Bat.png") of an id from assets_find; else NULL.
const char *assets_name(const Assets *assets, AssetId id);
const char *assets_path(const Assets *assets, AssetId id);

// NULL when the file is faulty. Once one has loaded, asking again cannot fail and is fast.
const Sprite *assets_sprite(Assets *assets, AssetId id, Error *error);
const TileMap *assets_map(Assets *assets, AssetId id, Error *error);
const Tileset *assets_tileset(Assets *assets, AssetId id, Error *error);
const Sound *assets_sound(Assets *assets, AssetId id, Error *error);
const Music *assets_music(Assets *assets, AssetId id, Error *error);

// Takes an image over as a sprite, unless it has one of that name, which must therefore tell its pixels.
void assets_add_sprite(Assets *assets, const char *name, Image image);
const Typeface *assets_typeface(Assets *assets, AssetId id, Error *error);

Fonts *assets_fonts(Assets *assets);
// The built-in one.
const Font *assets_font(Assets *assets);
// The first by file name whose family has that name, whatever its case; or NULL. It loads them all.
const Typeface *assets_family(Assets *assets, const char *family);
// A white disc with a soft edge, `radius` pixels (1 to 256) to its rim: the look of a bullet without a sprite.
const Sprite *assets_disc(Assets *assets, int radius);
