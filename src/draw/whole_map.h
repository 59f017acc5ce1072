// A map with no game round it, as Tiled exports it: its layers in the file's order, its objects where they were put,
// the first frame of each animation, and neither parallax nor heights.
#pragma once

#include "content/tilemap.h"
#include "draw/list.h"

typedef struct WholeMap WholeMap;

// `source` must outlive it.
WholeMap *whole_map_create(const TileMap *source);
// Takes NULL too.
void whole_map_destroy(WholeMap *whole);
// That layer alone: what a group holds still shows.
void whole_map_hide(WholeMap *whole, int layer);
// Sprites for the part whose top left corner is at `corner`. The list lasts until the next call.
const DrawList *whole_map_list(WholeMap *whole, Point corner, int width, int height);
