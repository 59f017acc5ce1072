// Which file answers to each asset's name, and what to say when none does. Only assets.c uses it.
#pragma once

#include "base/list.h"
#include "content/assets.h"

typedef struct CatalogEntry {
    AssetId id;
    AssetKind kind;
    char *name;
    const char *path;
    const char *twin; // a file of the same root and name with another extension, or NULL
    int root;
    AssetId sheet; // for "NAME#3", the sprite that may have such a character; else 0
    int character;
    void *loaded; // the caller's to set and to free
} CatalogEntry;

// One way to call an entry: its full name or a last part of it.
typedef struct CatalogAlias {
    uint64_t hash;
    const CatalogEntry *entry;
    bool partial, ambiguous;
} CatalogAlias;

typedef struct Catalog {
    const Files *files;
    LIST(CatalogEntry) entries; // by id
    LIST(CatalogAlias) aliases; // by hash, each hash once
} Catalog;

void catalog_build(Catalog *catalog, const Files *files);
void catalog_free(Catalog *catalog);
CatalogEntry *catalog_entry(const Catalog *catalog, AssetId id);
// NULL when nothing answers to the name.
const CatalogAlias *catalog_alias(const Catalog *catalog, AssetKind kind, const char *name);
// Says why a name gives no single asset.
void catalog_explain(const Catalog *catalog, AssetKind kind, const char *name, Error *error);
// "sprite", "map" and so on.
const char *catalog_noun(AssetKind kind);
